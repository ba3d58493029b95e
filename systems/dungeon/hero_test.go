package dungeon_test

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestTheHeroWalksAtOneSpeedInAllEightDirections(t *testing.T) {
	for _, across := range []command.Command{0, command.Left, command.Right} {
		for _, along := range []command.Command{0, command.Up, command.Down} {
			run := simtest.Start(t, level.Dungeon, simtest.Room(20, 20), leveltest.At("start", 10, 10))
			from, held := *run.Hero().Position(), across|along
			run.Hold(held, simtest.Second)
			moved := run.Hero().Position().Sub(from)
			if moved.X.Sign() != held.X() || moved.Y.Sign() != held.Y() || held != 0 && moved.Len().Round() != 90 {
				t.Errorf("holding %b for a second moved %v", held, moved)
			}
		}
	}
}

func TestASlashLastsAFifthOfASecondAndHitsOnlyTheWayItIsAimed(t *testing.T) {
	for _, aim := range []command.Command{command.Left, command.Right, command.Up, command.Down} {
		run := simtest.Start(t, level.Dungeon, simtest.Room(9, 9), leveltest.At("start", 4, 4),
			leveltest.At("pot", 2, 4), leveltest.At("pot", 6, 4), leveltest.At("pot", 4, 2), leveltest.At("pot", 4, 6))
		run.Hold(aim, 10)
		run.Hold(aim|command.Attack, 1)
		if ticks := run.UntilState(0, run.Hero(), systems.Idle); ticks != simtest.Second/5 {
			t.Errorf("the slash lasted %d ticks", ticks)
		}
		for _, pot := range run.All("pot") {
			if aimed := pot.Centre().Sub(run.Hero().Centre()).Cardinal() == fixed.V(aim.X(), aim.Y()); pot.Dead() != aimed {
				t.Errorf("aiming %b, the pot at %v broke: %v", aim, pot.Centre(), pot.Dead())
			}
		}
	}
}
