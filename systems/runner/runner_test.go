package runner_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func track(t *testing.T, seed uint64) simtest.Run {
	rows := append(slices.Repeat([]string{"........"}, 14), "########")
	return simtest.New(t, sim.Setup{Level: leveltest.New(t, level.Runner, rows, leveltest.At("start", 4, 13)), Seed: seed})
}

// underway is a run that has started and landed, with a long clear track ahead.
func underway(t *testing.T) simtest.Run {
	run := track(t, 1)
	components.Course.Get(run.World.ECS).Laid = fixed.Int(1_000_000_000)
	run.Hold(command.Jump, 5)
	run.UntilState(0, run.Hero(), "run")
	return run
}

func TestTheRunStartsWithAJump(t *testing.T) {
	run := track(t, 1)
	from := *run.Hero().Position()
	if run.Hold(command.Right|command.Down, simtest.Second); *run.Hero().Position() != from || run.Hero().State() != "ready" {
		t.Fatal("it started by itself")
	}
	if run.Hold(command.Jump, simtest.Second); (run.Hero().Position().X-from.X).Round()/10 != 24 {
		t.Errorf("it ran %d pixels in the first second", (run.Hero().Position().X - from.X).Round())
	}
}

func TestARunnerWhoDoesNothingCrashesButNotInTheFirstThreeSeconds(t *testing.T) {
	for seed := range uint64(20) {
		run := track(t, seed)
		run.Hold(command.Jump, 3)
		if run.Until(0, "it crashes", run.Over); run.Result().Outcome != components.Lost || run.Result().Ticks < 3*simtest.Second {
			t.Errorf("seed %d: %+v", seed, run.Result())
		}
	}
}

func TestSpeedRisesEverMoreSlowlyAndScoreIsDistance(t *testing.T) {
	run := underway(t)
	course := components.Course.Get(run.World.ECS)
	gain := fixed.Int(100)
	for minute := range 10 {
		before := course.Speed
		if run.Hold(0, 60*simtest.Second); course.Speed <= before || course.Speed-before >= gain {
			t.Fatalf("minute %d gained %d after %d", minute, course.Speed-before, gain)
		}
		gain = course.Speed - before
	}
	if speed, metres := (course.Speed * simtest.Second).Round(), (run.Hero().Position().X-course.Start.X).Floor()/32; speed != 700 || run.Result().Score != metres {
		t.Errorf("at ten minutes: %d pixels a second, score %d for %d metres", speed, run.Result().Score, metres)
	}
	if run.UntilEvent(0, components.Milestone); run.Result().Score%100 != 0 {
		t.Errorf("a chime at %d", run.Result().Score)
	}
}

func TestAGullIsDuckedAndACactusIsJumped(t *testing.T) {
	for _, c := range []struct {
		kind     string
		height   int
		held     command.Command
		survives bool
	}{
		{"gull", 18, command.Down, true}, {"gull", 18, 0, false}, {"gull", 40, 0, true}, {"gull", 2, command.Down, false},
		{"cactus_tall", 0, command.Jump, true}, {"cactus_tall", 0, command.Down, false}, {"cactus_barrel", 0, 0, false},
	} {
		run := underway(t)
		run.World.Spawn(run.World.Stats.Find(c.kind).ID, run.Hero().Position().Add(fixed.V(56, -c.height)))
		if run.Hold(c.held, simtest.Second); run.Over() == c.survives {
			t.Errorf("%+v: over is %v", c, run.Over())
		}
	}
}

func TestDownInTheAirDropsFast(t *testing.T) {
	airtime := func(held command.Command) int {
		run := underway(t)
		run.Hold(command.Jump, 12)
		return run.Until(held, "it lands", run.Hero().Grounded)
	}
	if plain, dropped := airtime(0), airtime(command.Down); dropped*2 > plain {
		t.Errorf("%d ticks with Down, %d without", dropped, plain)
	}
}

func TestNoSpeedCarriesARunnerThroughACactus(t *testing.T) {
	run := underway(t)
	run.Hero().Stats.Speed *= 24
	run.World.Spawn(run.World.Stats.Find("cactus_barrel").ID, run.Hero().Position().Add(fixed.V(140, 0)))
	if run.Hold(0, 3); !run.Over() {
		t.Error("it passed through")
	}
}
