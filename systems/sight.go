package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

var watchers = ecs.NewQuery(components.Sight).Without(components.Dead, components.Asleep)

// Look tells each enemy which player is the nearest that it can see, and lets
// its memory of the last one fade.
func Look(w *World) {
	for watcher := range w.Actors(watchers) {
		sight, eye := watcher.Sight(), watcher.Centre()
		sight.Target, sight.Memory = ecs.Entity{}, max(0, sight.Memory-1)
		for player := range w.Actors(LivingPlayers) {
			at := player.Centre()
			nearer := !watcher.SeesPlayer() || at.Sub(eye).Len() < sight.LastSeen.Sub(eye).Len()
			if nearer && watcher.CanSee(at) {
				sight.Target = player.Entity
				watcher.Suspect(at)
			}
		}
	}
}

// CanSee reports whether a point is in its field of view, or close enough to
// hear, with no wall between.
func (a Actor) CanSee(point fixed.Vec) bool {
	sight, eye := &a.Stats.Sight, a.Centre()
	offset := point.Sub(eye)
	noticed := offset.Within(a.Sight().Range) &&
		(offset.Within(sight.Hearing.Num()) || offset.Dot(*a.Facing()) >= offset.Len().Mul(sight.Angle.Cos()))
	return noticed && a.World.Grid.InView(eye, point)
}

// Suspect sets an enemy hunting towards a point.
func (a Actor) Suspect(point fixed.Vec) {
	a.Sight().LastSeen, a.Sight().Memory = point, a.Stats.Sight.Memory.Ticks()
}

// Retaliate sets each enemy that was hurt hunting whoever did it.
func Retaliate(w *World) {
	for _, hurt := range components.Hurt.Read(w.ECS) {
		if components.Sight.Has(w.ECS, hurt.Entity) && w.ECS.Alive(hurt.By) {
			w.Actor(hurt.Entity).Suspect(w.Actor(hurt.By).Centre())
		}
	}
}

// SeesPlayer reports whether a player is in view now.
func (a Actor) SeesPlayer() bool { return a.Sight().Target != ecs.Entity{} }

// GaveUp reports whether it has lost sight of the players for too long.
func (a Actor) GaveUp() bool { return !a.SeesPlayer() && a.Sight().Memory == 0 }

// ToQuarry is the offset to where it last saw a player.
func (a Actor) ToQuarry() fixed.Vec { return a.Sight().LastSeen.Sub(a.Centre()) }

// InRange reports whether a player is in view and near enough to attack.
func (a Actor) InRange() bool {
	return a.SeesPlayer() && a.ToQuarry().Within(a.Stats.Attack.Range.Num())
}
