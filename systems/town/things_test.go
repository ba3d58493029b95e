package town_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/script"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/town"
)

func (v visit) toast() string {
	return script.Shipped().Scenes[components.Story.Get(v.World.ECS).Toast-1].Toast
}

func TestThePassIsFoundOnceAndOpensTheGate(t *testing.T) {
	gate := leveltest.Area("turnstile", 8, 1, 1, 9)
	v := inYard(t, nil, gate, leveltest.At("bus_pass", 2, 2))
	v.by.Talk("turnstile")
	if v.Hold(command.Right, 2*simtest.Second); v.column() >= 8 {
		t.Fatal("the gate opened with no pass")
	}
	if v.by.Take("bus_pass"); v.toast() != "toast.pass" {
		t.Errorf("the message is %q", v.toast())
	}
	v.by.Talk("turnstile")
	v.Until(command.Right, "the hero is through", func() bool { return v.column() > 8 })
	later := inYard(t, v.flags(), gate, leveltest.At("bus_pass", 2, 2))
	if later.Hold(command.Right, 3*simtest.Second); later.column() <= 8 || len(later.All("bus_pass")) > 0 {
		t.Error("the gate shut again, or the pass came back")
	}
}

func TestTheBusTakesOnlyAHeroWithAPassToEachRoad(t *testing.T) {
	v := inTeis(t, "harbour")
	if v.by.Talk("bus"); v.Over() {
		t.Error("it took a hero with no pass")
	}
	for answer, want := range map[string]string{"hero.tower": "dungeon", "hero.ruin": "platformer", "hero.coast": "runner", "hero.stay": ""} {
		v := inTeis(t, "harbour", "pass")
		if v.by.Talk("driver", answer); town.Journey(v.World) != want || v.Over() != (want != "") {
			t.Errorf("%s led to %q", answer, town.Journey(v.World))
		}
	}
}

func TestABinGivesWhatItHoldsOnce(t *testing.T) {
	v := inYard(t, nil, with(leveltest.At("bin", 4, 5), "talk", "bin_market"))
	v.by.Talk("bin")
	if v.by.Talk("bin"); v.Result().Coins != 5 {
		t.Errorf("two searches gave %d coins", v.Result().Coins)
	}
}

func TestTheNewspaperHurtsButNeverKillsAndTheBottleCures(t *testing.T) {
	v := inYard(t, nil, leveltest.At("newspaper", 3, 5), leveltest.At("bottle", 12, 5))
	health := v.Hero().Health()
	if v.by.Talk("newspaper"); health.Now != health.Most-1 {
		t.Errorf("reading left %d of %d", health.Now, health.Most)
	}
	for range health.Most {
		v.by.Talk("newspaper")
	}
	if v.by.Talk("bottle", "hero.leave_it"); health.Now != 1 || v.Over() {
		t.Errorf("much reading left %d", health.Now)
	}
	if v.by.Talk("bottle", "hero.drink"); health.Now != health.Most {
		t.Errorf("drinking left %d", health.Now)
	}
}

func TestAnEventTileRestsForItsCooldown(t *testing.T) {
	for topic, change := range map[string]int{"puddle": -1, "fountain": 2, "viewpoint": 0} {
		v := inYard(t, nil, with(leveltest.Area("event", 1, 4, 3, 3), "talk", topic, "cooldown", "2"))
		health := v.Hero().Health()
		health.Now, health.Most = 10, 20
		v.Hold(0, 2*simtest.Second-5)
		first := components.Story.Get(v.World.ECS).ToastAt
		if health.Now != 10+change || v.toast() != "toast."+topic {
			t.Errorf("%s: health %d and the message %q before its cooldown", topic, health.Now, v.toast())
		}
		if v.Hold(0, 10); health.Now != 10+2*change || components.Story.Get(v.World.ECS).ToastAt == first {
			t.Errorf("%s: health %d after its cooldown", topic, health.Now)
		}
	}
}

func TestAnErrandIsPaidOnceAndOnlyWhenItIsDone(t *testing.T) {
	for giver, errand := range map[string]string{"fishwife": "gulls", "gardener": "cacti", "cook": "mushrooms", "priest": "chalice", "witch": "spectres"} {
		v := inYard(t, nil, leveltest.At(giver, 3, 5))
		if v.by.Talk(giver, "hero.decline"); v.has(errand + "_asked") {
			t.Errorf("%s was taken on against the hero's will", errand)
		}
		v.by.Talk(giver, "hero.accept")
		if v.by.Talk(giver); !v.has(errand+"_asked") || v.Result().Coins != 0 {
			t.Errorf("%s: the flags are %q, with %d coins", errand, v.flags(), v.Result().Coins)
		}
		v = inYard(t, append(v.flags(), errand+"_done"), leveltest.At(giver, 3, 5))
		v.by.Talk(giver)
		paid := v.Result().Coins
		if v.by.Talk(giver); paid == 0 || v.Result().Coins != paid {
			t.Errorf("%s paid %d, and then %d in all", errand, paid, v.Result().Coins)
		}
	}
}

func TestTheShopTakesThePriceOnceAndOneOutfitIsWornAtATime(t *testing.T) {
	v := begin(t, sim.Setup{Level: yard(t, leveltest.At("shopkeeper", 3, 5)), Purse: 85})
	v.by.Greet("shopkeeper")
	take := func(name string, coins int, loadout ...string) {
		t.Helper()
		wares := script.Shipped().Wares
		for cursor := &components.Conversation.Get(v.World.ECS).Cursor; *cursor == len(wares) || wares[*cursor].Name != name; {
			v.by.Press(command.Up)
		}
		v.by.Press(command.Interact)
		if got := script.Shipped().Loadout(components.Story.Get(v.World.ECS).Flags); v.Result().Coins != coins || !slices.Equal(got, loadout) {
			t.Errorf("after %s: %d coins and %q, want %d and %q", name, v.Result().Coins, got, coins, loadout)
		}
	}
	take("queimada", 85)
	take("sky_blue", 55, "sky_blue")
	take("oilskins", 5, "oilskins")
	take("sky_blue", 5, "sky_blue")
	take("sky_blue", 5)
}

func TestThePriestPaysForHisChaliceBeforeHeOffersToRing(t *testing.T) {
	v := inYard(t, []string{"bells_3", "chalice_asked", "chalice_done"}, leveltest.At("priest", 3, 5))
	if v.by.Talk("priest"); !v.has("chalice_paid") {
		t.Errorf("the flags are %q", v.flags())
	}
	v.by.Talk("priest", "hero.not_yet")
}
