package horde_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

const midnight = 3 // the wave, counted from 0

// graveyard is a wave with no elite and no crowd in it, a tick before its first grave is due.
func graveyard(t *testing.T, players, wave int) fight {
	f := square(t, players).empty().muffled()
	f.siege().Wave, f.siege().Clock = wave, f.tuning().Graves.Every.Ticks()-1
	return f
}

func TestFromMidnightAGraveOpensUnderAHeroWhoIsGoingNowhere(t *testing.T) {
	for name, c := range map[string]struct {
		wave   int
		held   command.Command
		walled bool
		graves int
	}{
		"standing before midnight": {wave: midnight - 1},
		"standing":                 {wave: midnight, graves: 1},
		"walking":                  {wave: midnight, held: command.Left},
		"walking against a wall":   {wave: midnight, held: command.Left, walled: true, graves: 1},
	} {
		f := graveyard(t, 1, c.wave)
		f.siege().Clock -= second
		if c.walled {
			f.Hero().Teleport(fixed.V(40, 320))
		}
		if f.Hold(c.held, second+1); len(f.All("grave")) != c.graves {
			t.Errorf("%s opens %d", name, len(f.All("grave")))
		}
	}
}

func TestEachOfTwoHeroesHasAGraveAndTimeToStepOutOfIt(t *testing.T) {
	f := graveyard(t, 2, midnight)
	f.Player(1).Teleport(f.Hero().Position().Add(fixed.V(100, 0)))
	f.Hold(0, second/2)
	for range second {
		f.Step(command.Set{command.Down})
	}
	if stepped, stood := wounds(f.Hero()), wounds(f.Player(1)); stepped > 0 || stood == 0 {
		t.Errorf("the one who stepped out lost %d half hearts, and the one who stood %d", stepped, stood)
	}
}

func TestTheStrongestBellsDoNotHoldTheSquareForAHeroWhoNeverMoves(t *testing.T) {
	lvl, err := level.Shipped(level.Horde, "siege")
	if err != nil {
		t.Fatal(err)
	}
	f := fight{simtest.New(t, sim.Setup{Level: lvl, From: &sim.Checkpoint{Wave: midnight}})}
	for _, upgrade := range f.tuning().Upgrades {
		f.growth().Ranks[upgrade.Perk] = uint8(upgrade.Most)
	}
	f.tuning().Levels.First = 1 << 20 // no offer stops the world
	if f.Hold(command.Attack, 3*f.tuning().WaveLasts.Ticks()); f.Result().Outcome != components.Lost {
		t.Errorf("three waves cost %d half hearts", wounds(f.Hero()))
	}
}
