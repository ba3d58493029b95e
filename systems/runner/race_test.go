package runner_test

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/runner"
)

func TestTheRunnerWhoGetsPastMoreWinsTheRace(t *testing.T) {
	const nobody = -1
	for _, survivor := range []int{0, 1, nobody} {
		run := simtest.New(t, sim.Setup{Level: track(t, nil, leveltest.At("cactus_tall", 40, 13)), Players: 2})
		run.Hold(command.Jump, 1)
		if survivor != nobody {
			run.Player(survivor).Shelter(3 * second) // enough for the first obstacle
		}
		run.Until(0, "both have crashed", run.Over)
		if winner, decided := run.World.Winner(); decided != (survivor != nobody) || decided && winner != survivor {
			t.Errorf("with survivor %d, the winner is %d (%v)", survivor, winner, decided)
		}
		if survivor != nobody {
			continue
		}
		runner.Of(run.Player(1)).NearMisses++
		if winner, decided := run.World.Winner(); !decided || winner != 1 {
			t.Error("a near miss did not settle the tie")
		}
	}
}

func TestARunnerJoinsBehindTheFirstButNotAfterCrashing(t *testing.T) {
	run := endless(t, 1)
	run.Hold(command.Jump, second)
	run.Hold(command.Partner, 1)
	if gap := run.Hero().Position().X - run.Player(1).Position().X; gap != tuning(run).Spacing.Num() {
		t.Errorf("they are %d pixels apart", gap.Round())
	}
	run.Hero().Shelter(60 * second)
	run.Until(0, "player two crashes", run.Player(1).Dead)
	if run.Hold(command.Partner, 2); run.Players() != 1 {
		t.Error("a crashed runner came back")
	}
}
