package horde_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/systems"
	"threeroads/systems/horde"
)

const second = simtest.Second

type fight struct{ simtest.Run }

// square is an open map larger than the screen, with the hero in its middle.
func square(t testing.TB, players int, objects ...level.Object) fight {
	objects = append(objects, leveltest.At("start", 30, 20))
	return fight{simtest.New(t, sim.Setup{Level: leveltest.New(t, level.Horde, simtest.Room(60, 40), objects...), Players: players})}
}

func siege(t testing.TB) fight { return square(t, 1, leveltest.At("dawn", 1, 1)) }

// quiet is a square that no wave comes to, in which the tower and coast bells do nothing.
func quiet(t testing.TB, perks ...stats.Perk) fight {
	f := square(t, 1).empty().muffled()
	for _, perk := range perks {
		f.growth().Ranks[perk]++
	}
	return f
}

func (f fight) empty() fight {
	for i := range f.tuning().Waves {
		f.tuning().Waves[i].Rate = 0
	}
	return f
}

func (f fight) muffled() fight {
	f.tuning().Chime.Range, f.row("orbit_bell").Attack.Windup = 0, 1<<20
	return f
}

func (f fight) chiming() fight {
	f.tuning().Chime.Range = stats.Length(fixed.Int(150))
	return f
}

func (f fight) row(kind string) *stats.Row     { return f.World.Stats.Find(kind) }
func (f fight) tuning() *stats.Horde           { return horde.Tuning(f.World) }
func (f fight) siege() *components.SiegeData   { return components.Siege.Get(f.World.ECS) }
func (f fight) growth() *components.GrowthData { return components.Growth.Get(f.World.ECS) }

// put spawns something at an offset from the hero. A spirit that is put stands still.
func (f fight) put(kind string, x, y int) systems.Actor {
	return f.World.Spawn(f.row(kind).ID, f.Hero().Position().Add(fixed.V(x, y)))
}

const dummyHealth = 1000

// dummy is a spirit that stands still and takes any beating.
func (f fight) dummy(x, y int) systems.Actor {
	f.row("mourner").Stagger = 0
	a := f.put("mourner", x, y)
	*a.Health() = components.HealthData{Now: dummyHealth, Most: dummyHealth}
	return a
}

func wounds(a systems.Actor) int { return a.Health().Most - a.Health().Now }

func (f fight) kill(a systems.Actor) {
	a.Health().Now = 1
	components.Invulnerable.Remove(f.World.ECS, a.Entity)
	f.World.Spawn(f.row(map[stats.Team]string{stats.Heroes: "grave", stats.Foes: "toll"}[a.Team()]).ID, *a.Position())
	f.Until(0, "it dies", func() bool { return !f.World.ECS.Alive(a.Entity) || a.Dead() })
}

func (f fight) tap(button command.Command) {
	f.Hold(button, 1)
	f.Hold(0, 1)
}

// skipTo begins a wave, counted from 0.
func (f fight) skipTo(wave int) {
	f.siege().Wave, f.siege().Clock = wave, 0
	f.Hold(0, 1)
}
