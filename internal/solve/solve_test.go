package solve_test

import (
	"context"
	"errors"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/solve"
)

func solved(t *testing.T, setup sim.Setup, ticks int) *replay.Replay {
	t.Helper()
	proof, err := solve.Solve(t.Context(), setup, solve.Options{Ticks: ticks})
	if err != nil {
		t.Fatal(err)
	}
	if err := proof.Verify(); err != nil {
		t.Fatal(err)
	}
	return proof
}

func TestTheSolverBreaksPotsAndFightsItsWayOutOfAnArena(t *testing.T) {
	lvl := leveltest.New(t, level.Dungeon, []string{
		"..#...#........#..",
		"..#.#.#........#..",
		"....#.............",
		"#####.#........#..",
		"#####.#........#..",
	}, leveltest.At("start", 0, 0), leveltest.At("pot", 2, 2), leveltest.At("spectre_grey", 12, 0), leveltest.At("spectre_red", 13, 4),
		leveltest.Area("arena", 7, 0, 8, 5), leveltest.Area("gate", 6, 2, 1, 1), leveltest.Area("gate", 15, 2, 1, 1), leveltest.Area("stairs", 17, 0, 1, 1))
	if result := solved(t, sim.Setup{Level: lvl}, 0).Result; result.Outcome != "won" || result.Score < 500+100+150 {
		t.Errorf("result %+v", result)
	}
}

func TestTheSolverWalksAwayFromTheGoalWhenItMust(t *testing.T) {
	lvl := leveltest.New(t, level.Platformer, []string{
		"....................",
		"....................",
		"....................",
		"...===...===...#####",
		"...............#####",
		"==.............#####",
		"...............#####",
		"...............#####",
		"######...###########",
	}, leveltest.At("start", 13, 7), leveltest.Area("exit", 19, 1, 1, 2))
	first, second := solved(t, sim.Setup{Level: lvl}, 0), solved(t, sim.Setup{Level: lvl}, 0)
	if first.Result.Outcome != "won" || first.Result != second.Result {
		t.Errorf("results %+v and %+v", first.Result, second.Result)
	}
}

func TestTheSolverSaysSoWhenItFindsNoWayOrIsCancelled(t *testing.T) {
	lvl := leveltest.New(t, level.Dungeon, []string{"..#."}, leveltest.At("start", 0, 0), leveltest.Area("stairs", 3, 0, 1, 1))
	if _, err := solve.Solve(t.Context(), sim.Setup{Level: lvl}, solve.Options{}); !errors.Is(err, solve.ErrNoRoute) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := solve.Solve(ctx, sim.Setup{Level: lvl}, solve.Options{Progress: func(int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheSolverPassesWaypointsInOrder(t *testing.T) {
	lvl := leveltest.New(t, level.Dungeon, []string{"............"}, leveltest.At("start", 8, 0),
		leveltest.At("waypoint", 0, 0), leveltest.At("coin", 0, 0), leveltest.Area("stairs", 11, 0, 1, 1))
	if result := solved(t, sim.Setup{Level: lvl}, 0).Result; result.Coins != 1 || result.Outcome != "won" {
		t.Errorf("result %+v", result)
	}
}
