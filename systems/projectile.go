package systems

import (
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

// Projectiles ends each shot that has hit a wall, or a victim that it cannot pass through.
func Projectiles(w *World) {
	for _, hit := range components.Hit.Read(w.ECS) {
		if piercing := components.Piercing.Get(w.ECS, hit.By); piercing != nil && piercing.Left > 0 {
			copy(piercing.Struck[1:], piercing.Struck[:])
			piercing.Left, piercing.Struck[0] = piercing.Left-1, hit.Target
		} else if components.Projectile.Has(w.ECS, hit.By) {
			components.Spent.Add(w.ECS, hit.By, components.SpentData{})
		}
	}
	for e := range projectiles.Each(w.ECS) {
		if components.Spent.Has(w.ECS, e) || components.Body.Get(w.ECS, e).Bumped() {
			w.Actor(e).Announce(components.Burst)
			w.ECS.Destroy(e)
		}
	}
}
