package horde_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/stats"
	"threeroads/systems/horde"
)

func (f fight) levelUp() *components.OfferData {
	for range horde.Needed(f.World) {
		f.put("flame", 0, 0)
	}
	f.Hold(0, 1)
	return horde.Offer(f.World)
}

func TestTheSlainLeaveFlames(t *testing.T) {
	f := quiet(t)
	f.kill(f.put("mourner", 100, 0))
	if f.Hold(0, 1); len(f.All("flame")) != 1 || len(f.All("mourner")) != 0 || f.siege().Slain != 1 || f.Result().Score == 0 {
		t.Errorf("%d flames, with %+v and %+v", len(f.All("flame")), *f.siege(), f.Result())
	}
}

func TestALevelUpStopsTheWorldUntilOneOfThreeUpgradesIsTaken(t *testing.T) {
	f := square(t, 1)
	offer := f.levelUp()
	clock, offered := f.siege().Clock, offer.Perks
	if offer.Count != 3 || offered[0] == offered[1] || offered[1] == offered[2] || offered[0] == offered[2] {
		t.Fatalf("the offer is %+v", *offer)
	}
	f.tap(command.Attack) // meant for the fight
	f.Hold(0, 5*second)
	if f.tap(command.Right); !horde.Choosing(f.World) || f.siege().Clock != clock {
		t.Fatalf("the offer is %+v, and the clock has gone from %d to %d", *offer, clock, f.siege().Clock)
	}
	var want [stats.Perks]uint8
	want[offered[2]] = 1
	if f.tap(command.Attack); horde.Choosing(f.World) || f.growth().Ranks != want || f.siege().Clock == clock {
		t.Errorf("of %v the heroes have %v", offered, f.growth().Ranks)
	}
}

func TestDrummingOnTheTollTakesNoUpgradeAndTakingOneRingsNoToll(t *testing.T) {
	f := quiet(t)
	f.levelUp()
	for range 10 {
		f.Hold(command.Attack, second/10)
		f.Hold(0, second/10)
	}
	if !horde.Choosing(f.World) {
		t.Fatal("an upgrade was taken unseen")
	}
	f.Hold(0, second/3)
	if f.Hold(command.Attack, second/6); horde.Choosing(f.World) || len(f.All("toll")) > 0 {
		t.Errorf("after a pause, a press leaves the offer %+v and %d tolls", *horde.Offer(f.World), len(f.All("toll")))
	}
}

func TestEveryUpgradeCanBeTakenToItsLastRankAndThenLevelsHeal(t *testing.T) {
	f := quiet(t)
	for ; f.levelUp().Count > 0; f.tap(command.Interact) {
		f.Hold(0, horde.DeafTicks)
	}
	for perk := range stats.Perks {
		if most := horde.Upgrade(f.World, perk).Most; most == 0 || f.growth().Ranks[perk] != uint8(most) {
			t.Errorf("%s has %d ranks of %d", perk, f.growth().Ranks[perk], most)
		}
	}
	f.Hero().Health().Now = 1
	if f.levelUp(); f.Hero().Health().Now == 1 || horde.Choosing(f.World) {
		t.Error("a level with nothing left to offer gave nothing")
	}
}

func TestTwoHeroesShareTheirUpgradesAndEitherMayChoose(t *testing.T) {
	f := square(t, 2).empty()
	f.tuning().Upgrades = slices.DeleteFunc(f.tuning().Upgrades, func(u stats.Upgrade) bool { return u.Perk != stats.Carillon })
	f.levelUp()
	f.Hold(0, second)
	f.Step(command.Set{0, command.Attack})
	if f.Hold(0, 2); len(f.All("orbit_bell")) != 4 {
		t.Errorf("the two have %d bells", len(f.All("orbit_bell")))
	}
	f.Step(command.Set{command.Partner})
	if f.Hold(0, 2); len(f.All("orbit_bell")) != 2 {
		t.Errorf("one who is left alone has %d", len(f.All("orbit_bell")))
	}
}
