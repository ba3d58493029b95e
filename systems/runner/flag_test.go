package runner_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
	"threeroads/systems/runner"
)

func toTheBell(t *testing.T) sim.Setup {
	lvl, err := level.Shipped(level.Runner, "hedge-run")
	if err != nil {
		t.Fatal(err)
	}
	return sim.Setup{Level: lvl, Seed: 4}
}

// crashAfter runs perfectly for some seconds, and then into whatever comes.
func crashAfter(t *testing.T, run simtest.Run, seconds int) {
	survey(t, run, seconds*second)
	run.Until(0, "it crashes", run.Over)
}

func TestACrashGoesBackToTheLastFlagAndTheBellCanBeWonFromThere(t *testing.T) {
	for seconds, metres := range map[int]int{75: 500, 125: 1000} {
		run := simtest.New(t, toTheBell(t))
		crashAfter(t, run, seconds)
		coins := run.Result().Coins
		run.Hold(command.Resume, 1)
		run.Hold(0, 2*second)
		if result := run.Result(); !runner.Waiting(run.World) || result.Score < metres || result.Score > metres+50 || result.Coins != coins {
			t.Fatalf("after %d s, with %d coins: %+v", seconds, coins, result)
		}
		if len(run.All("flag")) != 1 || runner.Obstacles.Count(run.World.ECS) > 0 {
			t.Error("the old track is still there")
		}
		if survey(t, run, 110*second); run.Result().Outcome != components.Won || run.Result().Score != 1500 {
			t.Errorf("from %d m: %+v", metres, run.Result())
		}
	}
}

func TestFromAFlagThePaceIsAsItWasAndThreeSecondsAreClear(t *testing.T) {
	run := simtest.New(t, toTheBell(t))
	for run.Hold(command.Jump, 1); run.Checkpoint().X == 0 && !run.Over(); {
		run.Hold(answer(run.Hero()), 1)
	}
	pace := course(run).Speed
	for range 2 { // a flag serves as often as it is needed
		run.Until(0, "it crashes", run.Over)
		run.Hold(command.Resume, 1)
		if run.Hold(command.Jump, 1); (course(run).Speed - pace).Abs() > fixed.One/100 {
			t.Errorf("it passed at %v, and sets off at %v", pace, course(run).Speed)
		}
		run.Hold(0, 3*second-1)
		if first := groupAfter(run, 0); first.kinds == nil || first.box.Min.X < run.Hero().Position().X+fixed.Int(416) {
			t.Errorf("the first obstacle is %+v", first)
		}
	}
}

func TestThereIsNoGoingBackBeforeAFlagNorOnAnEndlessCourse(t *testing.T) {
	for seconds, run := range map[int]simtest.Run{20: simtest.New(t, toTheBell(t)), 75: endless(t, 4)} {
		if crashAfter(t, run, seconds); run.World.Resumable() {
			t.Errorf("a run of %d m can be resumed", run.Result().Score)
		}
	}
}

func TestTwoRunnersGoBackInLine(t *testing.T) {
	run := simtest.New(t, toTheBell(t))
	survey(t, run, 75*second)
	run.Hold(command.Partner, 1)
	run.Until(0, "both crash", run.Over)
	run.Hold(command.Resume, 1)
	first, second, _ := run.World.Pair()
	if apart := first.Position().X - second.Position().X; systems.LivingPlayers.Count(run.World.ECS) != 2 || apart != fixed.Int(32) {
		t.Errorf("%d are alive, %v apart", systems.LivingPlayers.Count(run.World.ECS), apart)
	}
}

func TestASavesCheckpointBeginsARunAtItsFlag(t *testing.T) {
	setup := toTheBell(t)
	saved := simtest.New(t, setup)
	survey(t, saved, 75*second)
	setup.From = new(saved.Checkpoint())
	run := simtest.New(t, setup)
	if run.Hold(0, 1); run.Result().Score < 500 || run.Result().Score > 550 || !run.Checkpoint().SamePlace(*setup.From) {
		t.Fatalf("%+v at %+v", run.Result(), run.Checkpoint())
	}
	if survey(t, run, 110*second); run.Result().Outcome != components.Won {
		t.Errorf("%+v", run.Result())
	}
}
