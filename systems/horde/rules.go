// Package horde is the rules of the Procession: three bells against thousands of the dead.
package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const heroRow = "hero"

// Rules lists the procession's behaviours, and its systems in the order they run.
func Rules() systems.Rules {
	streets := &streets{}
	fight := systems.Unless(Choosing,
		regroup,
		systems.Block,
		streets.aim,
		streets.direct,
		streets.headOff,
		streets.march,
		systems.Muster,
		systems.Think,
		systems.Knockback,
		systems.Move,
		openGraves,
		ringBells,
		circle,
		systems.Touches,
		empower,
		systems.Damage,
		systems.Projectiles,
		answerBlows,
		systems.Loot,
		drawIn,
		systems.Collect,
		breakSiege,
		systems.Score,
		systems.Expire,
		grow,
	)
	return systems.Rules{
		Player: heroRow,
		Behaviours: map[string]systems.Behaviour{
			"hero": hero, "spirit": spirit, "hound": hound, "elite": elite, "note": note, "pulse": pulse, "orbiter": orbiter,
		},
		Start:   streets.start,
		Systems: append(ecs.Schedule[*systems.World]{choose}, fight...),
	}
}

// Tuning is the numbers of the bells, the upgrades and the waves.
func Tuning(w *systems.World) *stats.Horde { return &w.Stats.Find(heroRow).Horde }

// Home is where the heroes begin.
func Home(w *systems.World) fixed.Vec { return systems.Pixels(w.Level.Start().Feet) }

func siege(w *systems.World) *components.SiegeData   { return components.Siege.Get(w.ECS) }
func growth(w *systems.World) *components.GrowthData { return components.Growth.Get(w.ECS) }

func announce(w *systems.World, event ecs.Event[components.Moment]) {
	w.Actor(systems.Players.First(w.ECS)).Announce(event)
}
