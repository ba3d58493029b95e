package solve_test

import (
	"errors"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/solve"
)

func TestTheSolverSurvivesTenMinutesOfTheRunnerWithoutAPowerUp(t *testing.T) {
	const tenMinutes = 36_000
	lvl, err := level.Shipped(level.Runner, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, seed := range []uint64{0, 1, 20270102, 1<<64 - 1} {
		proof := solved(t, sim.Setup{Level: lvl, Seed: seed}, tenMinutes)
		if proof.Result.Outcome != "unfinished" || proof.Result.Ticks != tenMinutes {
			t.Errorf("seed %d: %+v", seed, proof.Result)
		}
		playback, err := proof.Play()
		if err != nil {
			t.Fatal(err)
		}
		for game := playback.Game; playback.Step(); {
			if runner := components.Runner.Get(game.World.ECS, game.Player(0).Entity); runner.Shield+runner.Magnet > 0 {
				t.Fatalf("seed %d: it has a power-up on tick %d", seed, game.Result().Ticks)
			}
		}
	}
}

func TestTheSolverDoesNotLeanOnAShield(t *testing.T) {
	air, ground := strings.Repeat(".", 40), strings.Repeat("#", 40)
	lvl := leveltest.New(t, level.Runner, []string{air, air, ground}, leveltest.At("start", 0, 1),
		leveltest.At("shield", 12, 1), leveltest.At("cargo_net", 20, 1), leveltest.At("bell", 30, 1))
	if _, err := solve.Solve(t.Context(), sim.Setup{Level: lvl}, solve.Options{}); !errors.Is(err, solve.ErrNoRoute) {
		t.Errorf("got %v", err)
	}
}
