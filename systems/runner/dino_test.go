package runner_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func TestTheRunStartsWithAJump(t *testing.T) {
	run := endless(t, 1)
	from := *run.Hero().Position()
	if run.Hold(command.Right|command.Down, second); *run.Hero().Position() != from || run.Hero().State() != "ready" {
		t.Fatal("it started by itself")
	}
	if run.Hold(command.Jump, second); (run.Hero().Position().X-from.X).Round()/10 != 24 {
		t.Errorf("it ran %d pixels in the first second", (run.Hero().Position().X - from.X).Round())
	}
}

func TestAJumpIsHigherTheLongerItIsHeldBetweenALeastAndAMost(t *testing.T) {
	var heights []int
	for _, held := range []int{1, 2, 4, 12, 40} {
		run, height := underway(t), 0
		for tick := range fullJump {
			run.Hold(map[bool]command.Command{true: command.Jump}[tick < held], 1)
			height = max(height, (course(run).Start.Y - run.Hero().Position().Y).Round())
		}
		heights = append(heights, height)
	}
	if heights[0] < 30 || heights[0] >= heights[1] || heights[1] >= heights[2] || heights[2] >= heights[3] || heights[3] != 66 || heights[4] != 66 {
		t.Errorf("heights %v", heights)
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

func TestEachObstacleHasItsAnswer(t *testing.T) {
	for _, c := range []struct {
		kind             string
		height           int
		stay, duck, jump bool
	}{
		{"gull", 6, false, false, true}, {"gull", 19, false, true, true}, {"gull", 42, true, true, true},
		{"cactus_barrel", 0, false, false, true}, {"cactus_pear", 0, false, false, true}, {"cactus_tall", 0, false, false, true},
		{"crab", 0, false, false, true}, {"crate_stack", 0, false, false, true}, {"pine_log", 0, false, false, true},
		{"cargo_net", 20, false, true, false},
	} {
		for held, survives := range map[command.Command]bool{0: c.stay, command.Down: c.duck, command.Jump: c.jump} {
			run := underway(t)
			put(run, c.kind, 56, c.height)
			if run.Hold(held, second); run.Over() == survives {
				t.Errorf("%s at %d, holding %d: over is %v", c.kind, c.height, held, run.Over())
			}
		}
	}
}

func TestNoSpeedCarriesARunnerThroughACactus(t *testing.T) {
	run := underway(t)
	run.Hero().Stats.Speed *= 24
	put(run, "cactus_barrel", 140, 0)
	if run.Hold(0, 3); !run.Over() {
		t.Error("it passed through")
	}
}

func TestSpeedRisesEverMoreSlowlyWithNoCeilingAndScoreIsDistance(t *testing.T) {
	run, gain := underway(t), fixed.Int(100)
	for minute := range 10 {
		before := course(run).Speed
		if run.Hold(0, 60*second); course(run).Speed <= before || course(run).Speed-before >= gain {
			t.Fatalf("minute %d gained %d after %d", minute, course(run).Speed-before, gain)
		}
		gain = course(run).Speed - before
	}
	metres := (run.Hero().Position().X - course(run).Start.X).Floor() / 32
	if speed := (course(run).Speed * second).Round(); speed != 700 || run.Result().Score != metres {
		t.Errorf("at ten minutes: %d pixels a second, score %d for %d metres", speed, run.Result().Score, metres)
	}
	course(run).Ticks = 100 * tenMinutes
	if run.Hold(0, 1); course(run).Speed*second < fixed.Int(6000) {
		t.Errorf("after 1,000 minutes: %d pixels a second", (course(run).Speed * second).Round())
	}
}

func TestEachHundredChimesAndEveryOtherThousandBringsNight(t *testing.T) {
	run := underway(t)
	for want := 100; want <= 3000; want += 100 {
		run.UntilEvent(0, components.Milestone)
		if night := happened(run, components.Nightfall); run.Result().Score != want || night != (want%2000 == 1000) {
			t.Fatalf("chime %d came at %d, and nightfall is %v", want, run.Result().Score, night)
		}
	}
}

func TestTwoRunnersShareACourseAndTheRunLastsWhileEitherDoes(t *testing.T) {
	for survivor := range 2 {
		run := simtest.New(t, sim.Setup{Level: track(t, nil), Players: 2})
		var commands command.Set
		commands[survivor] = command.Jump
		for range 60 * second {
			run.Step(commands)
			commands[survivor] = answer(run.Player(survivor))
		}
		if run.Over() || !run.Player(1-survivor).Dead() || run.Result().Score < 500 {
			t.Errorf("player %d played well and the other stood idle: %+v", survivor+1, run.Result())
		}
		run.Until(0, "both have crashed", run.Over)
	}
}
