package systems_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestReachingTheGoalWinsAndStopsTheTally(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, []string{"......"}, leveltest.At("start", 0, 0), leveltest.Area("stairs", 4, 0, 1, 1))
	run.Until(command.Right, "the run is over", run.Over)
	won := run.Result()
	run.Hold(command.Left, simtest.Second)
	if won.Outcome != components.Won || won.Score != 500 || run.Result() != won || run.Hero().Position().X < 3*systems.Tile {
		t.Errorf("won with %+v, then had %+v", won, run.Result())
	}
}

func TestARunIsLostOnlyWhenEveryPlayerIsDead(t *testing.T) {
	lvl := leveltest.New(t, level.Platformer, []string{"......", "......", "###..."}, leveltest.At("start", 1, 1))
	run := simtest.New(t, sim.Setup{Level: lvl, Players: 2})
	run.UntilState(command.Right, run.Hero(), systems.Dead)
	if run.Over() {
		t.Fatal("one death ended it for both")
	}
	for range 10 * simtest.Second {
		run.Step(command.Set{0, command.Right})
	}
	if run.Result().Outcome != components.Lost {
		t.Errorf("result %+v", run.Result())
	}
}

func TestAnArenaLocksEveryoneInUntilItsFoesAreDead(t *testing.T) {
	lvl := leveltest.New(t, level.Platformer, simtest.Room(30, 5), leveltest.At("start", 2, 3), leveltest.At("skeleton", 16, 3),
		leveltest.Area("arena", 8, 1, 12, 3), leveltest.Area("gate", 7, 1, 1, 3), leveltest.Area("gate", 20, 1, 1, 3))
	run := simtest.New(t, sim.Setup{Level: lvl, Players: 2})
	gate, skeleton := run.Find("gate"), run.Find("skeleton")
	run.UntilState(command.Right, gate, "closed")
	run.Hold(command.Left, simtest.Second)
	for number := range 2 {
		if left := run.Player(number).Box().Min.X; left < 8*systems.Tile {
			t.Errorf("player %d is outside, at %d", number, left.Floor())
		}
	}
	skeleton.Health().Now = 1
	skeleton.Teleport(run.Hero().Position().Add(fixed.V(20, 0)))
	run.UntilState(command.Right|command.Attack, gate, "open")
	run.Until(command.Left, "the knight is out", func() bool { return run.Hero().Position().X < 6*systems.Tile })
}
