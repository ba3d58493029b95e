package horde_test

import (
	"runtime"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/baseline"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/internal/timeline"
)

const benchSpirits = 20_000

// melee returns one whole tick of the shipped endless level, with a crowd that the waves keep up, and a
// tenth as many notes in the air. They hit, kill and drop loot, while the hero walks to and fro and tolls.
func melee(t testing.TB, spirits int) (tick func()) {
	_, tick = meleeGame(t, spirits)
	return tick
}

func meleeGame(t testing.TB, spirits int) (game *sim.Game, tick func()) {
	lvl, err := level.Shipped(level.Horde, "endless")
	if err != nil {
		t.Fatal(err)
	}
	f, notes := fight{simtest.New(t, sim.Setup{Level: lvl})}, ecs.NewQuery(components.Piercing)
	tuning, note := f.tuning(), f.row("note").ID
	tuning.Waves, tuning.WaveLasts, tuning.Upgrades = tuning.Waves[9:10], 1<<30, nil
	tuning.Waves[0].Crowd, tuning.Waves[0].Rate = stats.Count(spirits), 6000
	var turn fixed.Num
	tick = func() {
		hero, missing := f.Hero(), spirits/10
		for table := range notes.Tables(f.World.ECS) {
			missing -= len(table.Entities())
		}
		for range missing {
			turn += fixed.One * 382 / 1000
			hero.Fire(note, fixed.Turned(turn))
		}
		f.Step(command.Set{command.Invincible | command.Attack | [...]command.Command{command.Left, command.Right}[f.Result().Ticks/second%2]})
	}
	for range 10 * second {
		tick()
	}
	if got := f.World.CrowdSize(); got < spirits*99/100 || f.siege().Slain == 0 {
		t.Fatalf("the crowd is %d of %d, with %d slain", got, spirits, f.siege().Slain)
	}
	return f.Game, tick
}

func TestASteadyTickOfThousandsAllocatesNothing(t *testing.T) {
	if allocations := alloctest.Count(200, melee(t, 3000)); allocations != 0 {
		t.Errorf("%v allocations in 200 ticks", allocations)
	}
}

// The target is 100 queries, so the baseline is that many and the ratio's target is 1. Against a single query,
// which is over before any other process can interrupt it, the ratio would measure how busy the machine is.
func BenchmarkHordeTickAgainstAHundredQueries(b *testing.B) {
	plain := &baseline.Plain{}
	for range benchSpirits {
		plain.Create(baseline.Pos{}, baseline.Vel{X: 1, Y: 1}, baseline.HP{})
	}
	baseline.Ratio(b, melee(b, benchSpirits), func() {
		for range 100 {
			plain.Move()
		}
	})
}

// The baseline is ten ticks of a tenth of the crowd, so the target of 12 times is a ratio of 1.2.
func BenchmarkHordeTenTimesTheCrowd(b *testing.B) {
	tenth := melee(b, benchSpirits/10)
	baseline.Ratio(b, melee(b, benchSpirits), func() {
		for range 10 {
			tenth()
		}
	})
}

// BenchmarkHordeRewind reports the memory that the rewind assist sets aside for the benchmark's crowd.
func BenchmarkHordeRewind(b *testing.B) {
	game, _ := meleeGame(b, benchSpirits)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	timeline.NewRecent(game)
	runtime.ReadMemStats(&after)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/(1<<20), "MiB")
}
