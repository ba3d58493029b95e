package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
)

var ageing = ecs.NewQuery(components.Lifetime)

// ExpireIn removes the actor after a time.
func (a Actor) ExpireIn(time stats.Duration) {
	components.Lifetime.Add(a.World.ECS, a.Entity, components.LifetimeData{Ticks: time.Ticks()})
}

// Expire removes shots and corpses whose time is up.
func Expire(w *World) {
	for e := range ageing.Each(w.ECS) {
		lifetime := components.Lifetime.Get(w.ECS, e)
		if lifetime.Ticks--; lifetime.Ticks <= 0 {
			w.Actor(e).Announce(components.Expired)
			w.ECS.Destroy(e)
		}
	}
}
