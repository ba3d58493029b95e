package systems

import (
	"iter"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// Hitboxes visits the boxes in which an actor hits and is hit.
func (a Actor) Hitboxes() iter.Seq[fixed.Box] {
	return func(yield func(fixed.Box) bool) {
		for i := range max(1, len(a.outline())) {
			if !yield(a.hitbox(i)) {
				return
			}
		}
	}
}

func (a Actor) outline() []stats.Box {
	if len(a.Stats.LowHitboxes) > 0 && components.Crouching.Has(a.World.ECS, a.Entity) {
		return a.Stats.LowHitboxes
	}
	return a.Stats.Hitboxes
}

func (a Actor) hitbox(index int) fixed.Box {
	outline := a.outline()
	if len(outline) == 0 {
		return a.Box()
	}
	box := outline[index].Fixed()
	if a.Facing().X < 0 {
		box.Min.X, box.Max.X = -box.Max.X, -box.Min.X
	}
	return box.Moved(*a.Position())
}

// Within reports whether any of its hitboxes overlaps an area.
func (a Actor) Within(area fixed.Box) bool {
	for box := range a.Hitboxes() {
		if box.Overlaps(area) {
			return true
		}
	}
	return false
}

// Travel is how far it has moved this tick.
func (a Actor) Travel() fixed.Vec {
	return a.Position().Sub(*components.Previous.Get(a.World.ECS, a.Entity))
}

// Touches reports whether two actors' hitboxes met at any moment of this tick,
// so that nothing passes through anything else however fast they close.
func (a Actor) Touches(b Actor) bool {
	back, world := b.Travel().Sub(a.Travel()), a.World.ECS
	widths := components.Size.Get(world, a.Entity).X + components.Size.Get(world, b.Entity).X
	if (a.Position().X - b.Position().X).Abs() > a.World.widest+widths+back.X.Abs() {
		return false // as it is for most pairs, so their boxes are never worked out
	}
	for theirs := range b.Hitboxes() {
		for ours := range a.Hitboxes() {
			if ours.Meets(back, theirs) {
				return true
			}
		}
	}
	return false
}
