package systems_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// pair is two players in a long, empty room.
func pair(t *testing.T, world level.World) simtest.Run {
	run := simtest.Start(t, world, simtest.Room(90, 12), leveltest.At("start", 3, 10))
	run.Hold(0, 2)
	run.Hold(command.Partner, 1)
	return run
}

func fell(a systems.Actor) {
	a.Health().Now = 0
	components.Dead.Add(a.World.ECS, a.Entity, components.DeadData{})
}

func TestWhoeverIsLeftBehindIsBroughtAlong(t *testing.T) {
	for _, world := range []level.World{level.Dungeon, level.Platformer, level.Town} {
		for walker := range command.MaxPlayers {
			run, commands := pair(t, world), command.Set{}
			commands[walker] = command.Right
			for range 12 * simtest.Second {
				run.Step(commands)
				if gap := run.Player(0).Position().X - run.Player(1).Position().X; gap.Abs() > fixed.Int(416) {
					t.Fatalf("%s: they are %d pixels apart", world, gap.Round())
				}
			}
			if x := run.Player(1 - walker).Position().X.Round(); x < 450 {
				t.Errorf("%s: the partner of player %d is still at %d", world, walker+1, x)
			}
		}
	}
}

func TestStandingByAFallenPartnerRaisesThem(t *testing.T) {
	for _, world := range []level.World{level.Dungeon, level.Platformer} {
		run := pair(t, world)
		run.Hold(command.Right, simtest.Second)
		second := run.Player(1)
		fell(second)
		if run.Hold(0, 2*systems.ReviveTicks); !second.Dead() || run.Over() {
			t.Fatalf("%s: from afar, dead is %v and over is %v", world, second.Dead(), run.Over())
		}
		run.Until(command.Left, "they are together", func() bool { return run.Hero().Position().Sub(*second.Position()).Within(8 * fixed.One) })
		if run.Hold(0, systems.ReviveTicks); second.Dead() || second.Health().Now != 4 || second.State() == systems.Dead {
			t.Errorf("%s: the partner is %s with %d half hearts", world, second.State(), second.Health().Now)
		}
	}
}

func TestLeavingAndJoiningAgainHealsNobody(t *testing.T) {
	run := pair(t, level.Dungeon)
	run.Player(1).Health().Now = 3
	if run.Hold(command.Partner, 1); run.Players() != 1 {
		t.Fatal("player two did not leave")
	}
	if run.Hold(command.Partner, 1); run.Player(1).Health().Now != 3 {
		t.Errorf("they came back with %d half hearts", run.Player(1).Health().Now)
	}
}

func TestAFallenPlayerOneTakesThePlaceOfAPartnerWhoLeaves(t *testing.T) {
	run := pair(t, level.Platformer)
	fell(run.Hero())
	if run.Hold(command.Partner, 1); run.Over() || run.Players() != 1 || run.Hero().Dead() {
		t.Fatalf("over %v with %d players", run.Over(), run.Players())
	}
	if run.Hold(command.Partner, 1); !run.Player(1).Dead() {
		t.Error("joining again raised the dead")
	}
}

func TestTheWorldGoesOnIfAPlayerLeavesWhileReading(t *testing.T) {
	sign := leveltest.At("sign", 4, 3)
	sign.Properties = level.Properties{"text": "words"}
	run := simtest.Start(t, level.Dungeon, simtest.Room(12, 8), leveltest.At("start", 3, 3), sign)
	run.Hold(command.Partner, 1)
	if run.Step(command.Set{0, command.Interact}); components.Reading.Get(run.World.ECS).Reader != run.Player(1).Entity {
		t.Fatal("player two is not reading")
	}
	run.Hold(command.Partner, 1)
	before := *run.Hero().Position()
	if run.Hold(command.Down, 10); *run.Hero().Position() == before {
		t.Error("the world is still waiting")
	}
}
