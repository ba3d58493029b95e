package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
)

var harmful = ecs.NewQuery(components.Harmful).Without(components.Dead, components.Asleep)

// Touches hits whatever meets a cactus, a shot or anything else that is
// harmful in itself.
func Touches(w *World) {
	for source := range w.Actors(harmful) {
		team, flying := source.Team(), components.Projectile.Has(w.ECS, source.Entity)
		for victim := range w.Actors(victims) {
			if !team.Harms(victim.Team()) || !source.Touches(victim) {
				continue
			}
			hit := components.HitData{Harm: source.Stats.Touch, Target: victim.Entity, By: source.Entity}
			hit.Direction = victim.Centre().Sub(source.Centre())
			if flying {
				hit.Direction = *source.Facing()
			}
			if source.Stats.Turned.ID != 0 && victim.guards(hit) {
				victim.turnBack(source)
			} else {
				components.Hit.Publish(w.ECS, hit)
			}
			if flying {
				break
			}
		}
	}
}

// Team is the side that it fights on. A shot is on its firer's.
func (a Actor) Team() stats.Team {
	if projectile := components.Projectile.Get(a.World.ECS, a.Entity); projectile != nil {
		return projectile.Team
	}
	return a.Stats.Team
}
