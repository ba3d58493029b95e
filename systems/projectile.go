package systems

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

var shot = Behaviour{Machine: Still, Components: Mobile.With(components.Projectile), Flying: true}

var projectiles = ecs.NewQuery(components.Projectile)

// Fire launches a shot from the actor's centre, at the shot's own speed.
func (a Actor) Fire(id stats.ID, direction fixed.Vec) Actor {
	w := a.World
	fired := w.Spawn(id, a.Centre().Add(fixed.Vec{Y: w.Stats.Row(id).Size.Vec().Y / 2}))
	fired.Face(direction)
	if projectile := components.Projectile.Get(w.ECS, fired.Entity); projectile != nil {
		projectile.Team, projectile.Firer = a.Team(), a.Entity
		*fired.Velocity() = direction.WithLen(fired.Stats.Speed.Num())
	}
	fired.AnnounceBy(components.Fired, a.Entity)
	return fired
}

// Projectiles ends each shot that has hit a wall or a victim.
func Projectiles(w *World) {
	for a := range w.Actors(projectiles) {
		struck := slices.ContainsFunc(components.Hit.Read(w.ECS), func(hit components.HitData) bool { return hit.By == a.Entity })
		if struck || a.Body().Bumped() {
			a.Announce(components.Burst)
			w.ECS.Destroy(a.Entity)
		}
	}
}
