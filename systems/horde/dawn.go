package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	// DawnTicks is from the final boss's death to the win.
	DawnTicks = 2 * stats.TicksPerSecond
	// The daylight begins further from a hero than any of the dead can touch, and spreads faster than they walk.
	firstLight, lightSpeed = 48 * fixed.One, 4 * fixed.One
)

var (
	walkers = marchers.Without(components.Dead)
	shots   = ecs.NewQuery(components.Projectile)
)

// breakSiege brings the dawn when the final boss dies. The procession fades, and in full daylight the siege is won.
func breakSiege(w *systems.World) {
	state := siege(w)
	dawning := state.Dawn > 0 || w.Run().Outcome == components.Won
	for _, death := range components.Died.Read(w.ECS) {
		row := w.Stats.Row(death.Kind)
		if row.Team == stats.Foes {
			state.Slain++
		}
		dawning = dawning || row.Horde.Final && !Endless(w) && systems.LivingPlayers.Count(w.ECS) > 0
	}
	if !dawning {
		return
	}
	dispel(w)
	if state.Dawn++; state.Dawn == DawnTicks && w.Run().Outcome == components.Unfinished {
		w.Actor(systems.Goals.First(w.ECS)).Announce(components.Reached)
	}
}

// dispel takes away the dead that the daylight has reached, and all that they have aimed.
func dispel(w *systems.World) {
	light := firstLight + fixed.Num(siege(w).Dawn)*lightSpeed
	for a := range w.Actors(walkers) {
		if toQuarry(w, *a.Position()).Within(light) {
			a.Announce(components.Expired)
			w.ECS.Destroy(a.Entity)
		}
	}
	for _, query := range [...]ecs.Query{shots, pulses} {
		for a := range w.Actors(query) {
			if a.Team() == stats.Foes {
				w.ECS.Destroy(a.Entity)
			}
		}
	}
}
