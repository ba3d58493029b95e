package dungeon_test

import (
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestHeartsCountInHalvesAndNeverPassTheirContainers(t *testing.T) {
	run := start(t, corridor(6), at("start", 0, 0), at("heart", 2, 0), at("heart_container", 4, 0))
	health := run.Hero().Health()
	health.Now = 9
	if run.UntilEvent(command.Right, components.PickedUp); health.Now != 10 {
		t.Errorf("after a heart: %+v", health)
	}
	health.Now = 3
	if run.UntilEvent(command.Right, components.PickedUp); health.Now != 12 || health.Most != 12 {
		t.Errorf("after a container: %+v", health)
	}
}

func TestAPotionIsKeptUntilAHurtHeroDrinksIt(t *testing.T) {
	run := start(t, corridor(4), at("start", 0, 0), at("potion", 2, 0))
	run.UntilEvent(command.Right, components.PickedUp)
	if tap(run, command.Drink); bag(run).Potions != 1 {
		t.Fatal("it was wasted on full health")
	}
	for _, want := range []int{9, 1} { // the second time there is none left
		run.Hero().Health().Now = 1
		if tap(run, command.Drink); run.Hero().Health().Now != want || bag(run).Potions != 0 {
			t.Errorf("health %+v, satchel %+v", run.Hero().Health(), bag(run))
		}
	}
}

func TestEachLockUsesUpAKey(t *testing.T) {
	run := start(t, corridor(9), at("start", 0, 0), at("key", 1, 0), area("door_locked", 3, 0, 1, 1), area("door_locked", 6, 0, 1, 1))
	run.UntilEvent(command.Right, components.Rattled)
	if run.Hold(command.Right, simtest.Second); column(run.Hero()) != 5 || bag(run).Keys != 0 {
		t.Errorf("the hero is in column %d with %+v", column(run.Hero()), bag(run))
	}
}

func TestOnlyTheGreatKeyOpensTheGreatDoor(t *testing.T) {
	for key, want := range map[string]int{"key": 2, "great_key": 5} {
		run := start(t, corridor(6), at("start", 0, 0), at(key, 1, 0), area("door_great", 3, 0, 1, 1))
		if run.Hold(command.Right, 2*simtest.Second); column(run.Hero()) != want || bag(run).Keys+bag(run).GreatKeys != 1 {
			t.Errorf("with a %s the hero got to column %d, keeping %+v", key, column(run.Hero()), bag(run))
		}
	}
}

func TestAChestInRangeGivesItsPrizeOnceAndStaysOpen(t *testing.T) {
	run := start(t, corridor(6), at("start", 0, 0), with(at("chest", 4, 0), "holds", "purse"))
	hero, chest := run.Hero(), run.Find("chest")
	if tap(run, command.Interact); chest.State() != "closed" {
		t.Fatal("it opened from afar")
	}
	if run.Hold(command.Right, simtest.Second); components.Hero.Get(run.World.ECS, hero.Entity).Near != chest.Entity {
		t.Error("there is no clue beside it")
	}
	if tap(run, command.Interact); hero.State() != "hold" || components.Reading.Get(run.World.ECS).Prize != run.World.Stats.Find("purse").ID {
		t.Errorf("the hero is in %s, reading %+v", hero.State(), components.Reading.Get(run.World.ECS))
	}
	for range 3 {
		run.Hold(0, simtest.Second)
		tap(run, command.Interact)
	}
	if found := findings(run); run.Result().Coins != 20 || chest.State() != "open" || hero.State() != systems.Idle || found.Chests != 1 || found.AllChests != 1 {
		t.Errorf("result %+v, findings %+v, the hero in %s", run.Result(), found, hero.State())
	}
}

func TestASignIsReadFromAStepAwayButNotThroughAWall(t *testing.T) {
	for row, read := range map[string]bool{"....": true, ".#..": false} {
		run := start(t, []string{row}, at("start", 0, 0), with(at("sign", 2, 0), "text", "Hush"))
		run.Hold(command.Right, 5)
		if tap(run, command.Interact); run.Hero().State() == "interact" != read {
			t.Errorf("in %s the hero at %v is in %s", row, run.Hero().Box(), run.Hero().State())
		}
	}
}

func TestTheWorldWaitsWhileASignIsRead(t *testing.T) {
	run := start(t, simtest.Room(14, 6), at("start", 2, 1), with(at("sign", 3, 1), "text", "Hush"), patrolling("spectre_grey", false, [2]int{6, 4}, [2]int{12, 4}))
	run.Hold(0, 2)
	tap(run, command.Interact)
	spectre := run.Find("spectre_grey")
	before := *spectre.Position()
	tap(run, command.Interact) // too soon to have read it
	if run.Hold(command.Down, simtest.Second); *spectre.Position() != before || run.Hero().State() != "interact" {
		t.Errorf("the spectre went from %v to %v, with the hero in %s", before, spectre.Position(), run.Hero().State())
	}
	if tap(run, command.Interact); *spectre.Position() == before {
		t.Error("the world did not go on")
	}
}

func TestPotsRollTheirWeightsWhichMayGiveNothing(t *testing.T) {
	const pots = 300
	lvl, counts := leveltest.New(t, level.Dungeon, corridor(3), at("start", 0, 0), at("pot", 1, 0)), map[string]int{}
	run := simtest.New(t, sim.Setup{Level: lvl})
	var fresh sim.Snapshot
	run.Save(&fresh)
	for seed := range pots {
		run.Restore(&fresh)
		*run.World.Random() = rng.Stream(seed)
		run.UntilEvent(command.Attack, components.Died)
		counts["coin"] += len(run.All("coin"))
		counts["heart"] += len(run.All("heart"))
	}
	counts["nothing"] = pots - counts["coin"] - counts["heart"]
	for kind, want := range map[string]int{"coin": 150, "heart": 60, "nothing": 90} {
		if counts[kind] < want-25 || counts[kind] > want+25 {
			t.Errorf("%d pots gave %v", pots, counts)
		}
	}
}

func TestWhatAPotOrASpectreHoldsReplacesItsLoot(t *testing.T) {
	for _, kind := range []string{"pot", "spectre_grey"} {
		run := start(t, corridor(5), at("start", 0, 0), with(at(kind, 1, 0), "holds", "key"))
		if dropped := run.UntilEvent(command.Attack, components.Dropped); run.World.Stats.Row(dropped.Kind).Name != "key" {
			t.Errorf("the %s dropped %+v", kind, dropped)
		}
	}
}

func TestAFalseWallStandsUntilSlashedAndItsSecretCountsOnce(t *testing.T) {
	run := start(t, corridor(7), at("start", 0, 0), area("false_wall", 2, 0, 2, 1), area("secret", 5, 0, 2, 1))
	if run.Hold(command.Right, simtest.Second); column(run.Hero()) != 1 {
		t.Fatal("the hero walked through")
	}
	tap(run, command.Attack)
	for _, way := range []command.Command{command.Right, command.Left, command.Right} {
		run.Hold(way, 2*simtest.Second)
	}
	if found := findings(run); found.Secrets != 1 || found.AllSecrets != 1 || run.Result().Score != 300 {
		t.Errorf("findings %+v, result %+v", found, run.Result())
	}
}

func TestTheHeroClimbsTheStairsThatWinAFloor(t *testing.T) {
	run := start(t, simtest.Room(5, 8), at("start", 2, 6), at("stairs", 2, 3))
	run.UntilEvent(command.Up, components.Reached)
	foot := run.Hero().Position().Y
	if run.Hold(0, simtest.Second/2); run.Result().Outcome != components.Won || run.Hero().Position().Y >= foot {
		t.Errorf("result %+v, with the hero in %s", run.Result(), run.Hero().State())
	}
}

func TestAMistakeInAnObjectIsNamed(t *testing.T) {
	for want, object := range map[string]level.Object{
		`needs the property "holds"`:   at("chest", 1, 0),
		`"pot", which is not a pick`:   with(at("chest", 1, 0), "holds", "pot"),
		`needs the property "text"`:    at("sign", 1, 0),
		`needs the property "channel"`: at("plate", 1, 0),
		`cannot have a channel`:        with(at("pot", 1, 0), "channel", "a"),
		`property "sight": far is not`: with(at("spectre_grey", 1, 0), "sight", "far"),
		`property "turns"`:             with(at("spectral_eye", 1, 0), "turns", "often"),
		`property "earshot"`:           with(at("spectre_blue", 1, 0), "earshot", "far"),
		`"on" must be more than zero`:  with(at("trap_spikes", 1, 0), "on", "0"),
		`must be a rectangle`:          at("false_wall", 1, 0),
		`stands in no arena`:           at("boss", 1, 0),
		`no plate has its channel`:     with(area("door_shutter", 1, 0, 1, 1), "channel", "typo"),
	} {
		_, err := sim.New(sim.Setup{Level: leveltest.New(t, level.Dungeon, corridor(3), at("start", 0, 0), object)})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "test.tmx") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
