package runner

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/systems"
)

var pickups = ecs.NewQuery(components.Pickup)

// empower wears each runner's powers down, and starts those just picked up.
func empower(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		runner, powers := Of(a), &a.Stats.Course.Powers
		if runner.Shield == 1 || runner.Magnet == 1 {
			a.Announce(components.PowerEnded)
		}
		runner.Shield, runner.Magnet = max(0, runner.Shield-1), max(0, runner.Magnet-1)
		for _, taken := range components.PickedUp.Read(w.ECS) {
			switch {
			case taken.By != a.Entity:
			case taken.Kind == powers.Shield.Kind.ID:
				runner.Shield = powers.Shield.Lasts.Ticks()
			case taken.Kind == powers.Magnet.Kind.ID:
				runner.Magnet = powers.Magnet.Lasts.Ticks()
			}
		}
	}
}

// shield spends a shield on a hit, and leaves the runner safe until it is through the obstacle.
func shield(w *systems.World) {
	for _, hit := range components.Hit.Read(w.ECS) {
		runner := components.Runner.Get(w.ECS, hit.Target)
		if runner == nil || hit.Fatal {
			continue
		}
		runner.Struck = true
		if runner.Shield > 0 && !w.Invincible(hit.Target) && !components.Invulnerable.Has(w.ECS, hit.Target) {
			a := w.Actor(hit.Target)
			runner.Shield = 0
			components.Invulnerable.Add(w.ECS, a.Entity, components.InvulnerableData{Ticks: max(1, a.Stats.Invulnerable.Ticks())})
			a.Announce(components.ShieldBroke)
		}
	}
}

// attract draws coins to a runner with a magnet, faster than it can leave them behind.
func attract(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		if Of(a).Magnet == 0 {
			continue
		}
		powers := &a.Stats.Course.Powers
		for coin := range w.Actors(pickups) {
			way := a.Centre().Sub(coin.Centre())
			// The first test keeps a far coin's distance from overflowing.
			if reach := powers.Reach.Num(); way.X.Abs() <= reach && way.Len() <= reach && coin.Stats.Gives.Coins > 0 {
				*coin.Position() = coin.Position().Add(way.WithLen(min(way.Len(), course(w).Speed+powers.Pull.Num())))
			}
		}
	}
}
