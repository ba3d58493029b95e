package systems_test

import (
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

func onCliff(t *testing.T) simtest.Run {
	rows := append(slices.Repeat([]string{"............"}, 6), "####........", "####........", "####........", "############")
	run := simtest.Start(t, level.Platformer, rows, leveltest.At("start", 1, 5))
	run.Hold(0, 1)
	return run
}

func jumpHeight(t *testing.T, heldTicks int) int {
	run := onCliff(t)
	ground := run.Hero().Position().Y
	top := ground
	for tick := range simtest.Second {
		held := command.Jump
		if tick >= heldTicks {
			held = 0
		}
		run.Hold(held, 1)
		top = min(top, run.Hero().Position().Y)
	}
	return (ground - top).Round()
}

func TestAJumpIsAsHighAsItsButtonIsHeld(t *testing.T) {
	tap, half, full := jumpHeight(t, 1), jumpHeight(t, 6), jumpHeight(t, simtest.Second)
	if tap < 12 || tap > 20 || half <= tap || half >= full || full != 56 {
		t.Errorf("heights %d, %d, %d", tap, half, full)
	}
}

func TestAJumpStillWorksJustAfterALedgeAndNoLater(t *testing.T) {
	coyote := onCliff(t).Hero().Stats.Jump.Coyote.Ticks()
	for late, want := range map[int]bool{coyote: true, coyote + 1: false} {
		run := onCliff(t)
		run.Until(command.Right, "the knight is off the ledge", run.Hero().Airborne)
		run.Hold(command.Right, late-1)
		run.Hold(command.Jump, 1)
		if run.Hero().Rising() != want {
			t.Errorf("%d ticks late, jumping is not %v", late, want)
		}
	}
}

func TestAPressJustBeforeLandingCountsAndAnEarlierOneDoesNot(t *testing.T) {
	fall := func() simtest.Run {
		run := onCliff(t)
		run.Hero().Teleport(fixed.V(100, 30))
		run.Hold(0, 10)
		return run
	}
	trial := fall()
	airtime, buffer := trial.Until(0, "the knight lands", trial.Hero().Grounded), trial.Hero().Stats.Jump.Buffer.Ticks()
	for early, want := range map[int]bool{buffer: true, buffer + 1: false} {
		run := fall()
		run.Hold(0, airtime-early)
		run.Hold(command.Jump, early+1)
		if run.Hero().Rising() != want {
			t.Errorf("%d ticks early, jumping is not %v", early, want)
		}
	}
}
