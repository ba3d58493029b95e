package ghost

import (
	"image"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func start(t *testing.T, world level.World, id string) simtest.Run {
	t.Helper()
	lvl, err := level.Shipped(world, id)
	if err != nil {
		t.Fatal(err)
	}
	return simtest.New(t, sim.Setup{Level: lvl, Seed: 1})
}

func feetOf(run simtest.Run) image.Point {
	return image.Pt(run.Hero().Position().X.Round(), run.Hero().Position().Y.Round())
}

// record waits, and then holds a command.
func record(run simtest.Run, wait int, held command.Command, ticks int) *replay.Replay {
	recorder := replay.NewRecorder(run.Game)
	for tick := range wait + ticks {
		if tick < wait {
			recorder.Step(command.Set{})
		} else {
			recorder.Step(command.Set{held})
		}
	}
	return recorder.Replay()
}

func TestAGhostOfOtherRulesRetracesItsRunAgainAfterARestartAndThenGoes(t *testing.T) {
	recorded := record(start(t, level.Platformer, ""), 0, command.Right, 60)
	recorded.Rules++
	g := New(recorded, "Uxía")
	var run simtest.Run
	for range 2 {
		run = start(t, level.Platformer, "")
		for tick := range 60 {
			run.Hold(command.Right, 1)
			if got := g.Follow(run.Game)[0]; got.To != feetOf(run) || got.State != string(run.Hero().State()) {
				t.Fatalf("at tick %d it is %+v, and the player %s at %v", tick, got, run.Hero().State(), feetOf(run))
			}
		}
	}
	if run.Hold(0, restTicks+1); g.Follow(run.Game) != nil {
		t.Error("it outstayed its run")
	}
}

func TestARunnersGhostSetsOffWithThePlayerHoweverLongEitherWaited(t *testing.T) {
	g := New(record(start(t, level.Runner, ""), 90, command.Jump, 60), "")
	run := start(t, level.Runner, "")
	for tick := range 80 {
		if tick < 25 {
			run.Hold(0, 1)
		} else {
			run.Hold(command.Jump, 1)
		}
		if got := g.Follow(run.Game)[0].To; got != feetOf(run) {
			t.Fatalf("at tick %d it is at %v, and the player at %v", tick, got, feetOf(run))
		}
	}
}

func TestAGhostIsSeenOnlyOnThePlayersFloor(t *testing.T) {
	idler := start(t, level.Dungeon, "endless")
	proof, err := replay.Proof(idler.Setup.Level)
	if err != nil {
		t.Fatal(err)
	}
	climber := start(t, level.Dungeon, "endless")
	recorder, frames := replay.NewRecorder(climber.Game), proof.Frames()
	for components.Passage.Get(climber.World.ECS).Passed == 0 && frames.Next() {
		recorder.Step(frames.Commands)
	}
	g := New(recorder.Replay(), "")
	if idler.Hold(0, climber.Result().Ticks-1); g.Follow(idler.Game) == nil {
		t.Error("it is hidden before it has left")
	}
	if idler.Hold(0, 1); g.Follow(idler.Game) != nil {
		t.Error("it is seen from the floor below")
	}
	if g.Follow(climber.Game) == nil {
		t.Error("it is hidden on its own floor")
	}
}
