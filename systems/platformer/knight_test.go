package platformer_test

import (
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

func TestTheKnightRunsAt150PixelsASecondAndStopsQuickly(t *testing.T) {
	run := simtest.Start(t, level.Platformer, simtest.Room(30, 6), leveltest.At("start", 1, 4))
	feet := run.Hero().Position()
	run.Hold(command.Right, 10)
	from := feet.X
	run.Hold(command.Right, simtest.Second)
	ran, from := feet.X-from, feet.X
	run.Hold(0, simtest.Second)
	if ran.Round() != 150 || (feet.X-from).Round() > 8 {
		t.Errorf("ran %d, slid %d", ran.Round(), (feet.X - from).Round())
	}
}

func TestTheKnightsStatesFollowAJump(t *testing.T) {
	run := simtest.Start(t, level.Platformer, simtest.Room(30, 9), leveltest.At("start", 1, 7))
	var states []fsm.Name
	for _, held := range []command.Command{0, command.Right, command.Right | command.Jump, command.Attack} {
		for range 45 {
			run.Hold(held, 1)
			states = append(states, run.Hero().State())
		}
	}
	want := []fsm.Name{"idle", "run", "jump", "fall", "run", "slash", "idle"}
	if got := slices.Compact(states); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
