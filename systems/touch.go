package systems

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

var harmful = ecs.NewQuery(components.Harmful).Without(components.Dead, components.Asleep, components.Crowd)

// target is a victim that is in no crowd, with all the ground that it has covered this tick.
type target struct {
	Actor
	team stats.Team
	path fixed.Box
}

// Touches hits whatever meets a cactus, a shot or anything else that is
// harmful in itself.
func Touches(w *World) {
	w.targets = w.targets[:0]
	for victim := range w.Actors(singles) {
		w.targets = append(w.targets, target{victim, victim.Team(), victim.path()})
	}
	for source := range w.Actors(harmful) {
		source.touchAll()
	}
	for _, victim := range w.targets {
		for source := range w.CrowdIn(victim.path) {
			if source.Stats.Touch.Damage > 0 && source.Team().Harms(victim.team) {
				source.touch(victim.Actor)
			}
		}
	}
}

func (a Actor) touchAll() {
	team, path := a.Team(), a.path()
	for i := range a.World.targets {
		if victim := &a.World.targets[i]; team.Harms(victim.team) && path.Overlaps(victim.path) && a.touch(victim.Actor) {
			return
		}
	}
	if !team.Harms(stats.Foes) {
		return
	}
	for victim := range a.World.CrowdIn(path) {
		if a.touch(victim) {
			return
		}
	}
}

// touch hits a victim if the two have met, and reports whether that stops it for this tick, as it does a shot.
func (a Actor) touch(victim Actor) (stopped bool) {
	world := a.World.ECS
	if piercing := components.Piercing.Get(world, a.Entity); piercing != nil && slices.Contains(piercing.Struck[:], victim.Entity) || !a.Touches(victim) {
		return false
	}
	flying := components.Projectile.Has(world, a.Entity)
	hit := components.HitData{Harm: a.Stats.Touch, Target: victim.Entity, By: a.Entity, Direction: *a.Facing()}
	if !flying {
		hit.Direction = victim.Centre().Sub(a.Centre())
	}
	if a.Stats.Turned.ID != 0 && victim.guards(hit) {
		victim.turnBack(a)
	} else {
		components.Hit.Publish(world, hit)
	}
	return flying
}

// path is a box round everywhere that its hitboxes have been during this tick.
func (a Actor) path() fixed.Box {
	all := a.hitbox(0)
	for i := 1; i < len(a.outline()); i++ {
		box := a.hitbox(i)
		all.Min = fixed.Vec{X: min(all.Min.X, box.Min.X), Y: min(all.Min.Y, box.Min.Y)}
		all.Max = fixed.Vec{X: max(all.Max.X, box.Max.X), Y: max(all.Max.Y, box.Max.Y)}
	}
	return all.Swept(fixed.Vec{}.Sub(a.Travel()))
}

// Team is the side that it fights on. A shot is on its firer's.
func (a Actor) Team() stats.Team {
	if projectile := components.Projectile.Get(a.World.ECS, a.Entity); projectile != nil {
		return projectile.Team
	}
	return a.Stats.Team
}
