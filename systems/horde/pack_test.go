package horde_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/horde"
)

func TestAPackComesTogetherHalfwayThroughItsWave(t *testing.T) {
	f := quiet(t)
	f.tuning().Waves[2].Elites = nil
	f.skipTo(2)
	f.siege().Clock = f.tuning().WaveLasts.Ticks()/2 - 1
	if f.Hold(0, 1); f.World.CrowdSize() != 0 {
		t.Fatalf("%d came early", f.World.CrowdSize())
	}
	f.Hold(0, 1)
	hounds, leaders := f.All("hound"), f.All("censer_bearer")
	if want := f.tuning().Waves[2].Pack[0].Count; len(hounds) != int(want) || len(leaders) != 1 {
		t.Fatalf("%d hounds and %d leaders came, want %d and one", len(hounds), len(leaders), want)
	}
	for _, hound := range hounds {
		if !hound.Position().Sub(*leaders[0].Position()).Within(fixed.Int(32)) {
			t.Errorf("a hound came at %v, far from its leader at %v", *hound.Position(), *leaders[0].Position())
		}
	}
}

func TestAHeroWhoOnlyStandsAndTollsLosesTheSiege(t *testing.T) {
	lvl, err := level.Shipped(level.Horde, "siege")
	if err != nil {
		t.Fatal(err)
	}
	f := fight{simtest.New(t, sim.Setup{Level: lvl, Seed: 1})}
	for !f.Over() && !horde.LastStand(f.World) {
		f.Hold(command.Attack, 2*horde.DeafTicks)
		f.Hold(0, 1) // the next press takes any upgrade on offer
	}
	if f.Result().Outcome != components.Lost || f.growth().Taken == 0 {
		t.Errorf("in wave %d, with %d upgrades, the run is %+v", f.siege().Wave+1, f.growth().Taken, f.Result())
	}
}
