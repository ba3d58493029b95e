package dungeon_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/level/floortest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/resources"
	"threeroads/systems"
)

// designedFloors is the dungeon's shipped levels in play order, without the endless tower.
func designedFloors(t *testing.T) []*level.Level {
	t.Helper()
	all, err := level.List()
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(all, func(l *level.Level) bool {
		return l.World != level.Dungeon || l.Properties[systems.NextProperty] != ""
	})
}

func onEachFloor(t *testing.T, test func(t *testing.T, floor *level.Level)) {
	t.Helper()
	for _, floor := range designedFloors(t) {
		t.Run(floor.ID, func(t *testing.T) { test(t, floor) })
	}
}

// features reports whether a floor has an object of a class, or one that holds it.
func features(floor *level.Level, class string) bool {
	return slices.ContainsFunc(floor.Objects, func(o level.Object) bool { return o.Class == class || o.Properties["holds"] == class })
}

func TestThereAreFiveFloorsEachWithItsOwnLookAndOneIsDark(t *testing.T) {
	floors, looks, dark := designedFloors(t), map[string]bool{}, 0
	for _, floor := range floors {
		looks[floor.Look] = true
		if floor.Properties["dark"] == "true" {
			dark++
		}
	}
	if len(floors) != 5 || len(looks) != 5 || dark != 1 {
		t.Errorf("%d floors have %d looks, and %d are dark", len(floors), len(looks), dark)
	}
}

func TestOnlyTheLastFloorEndsWithTheBossAndTheBell(t *testing.T) {
	floors := designedFloors(t)
	for i, floor := range floors {
		last := i == len(floors)-1
		if features(floor, "boss") != last || features(floor, "bell") != last || features(floor, "stairs") == last {
			t.Errorf("%s has the wrong ending", floor.ID)
		}
	}
}

func TestTheBossBeatsABrawlerInTheBellChamberToo(t *testing.T) {
	floors := designedFloors(t)
	for seed := range uint64(4) {
		run := simtest.New(t, sim.Setup{Level: floors[len(floors)-1], Seed: seed})
		gate := systems.CellAt(run.Find("gate").Centre())
		moveTo(run.Hero(), gate.X, gate.Y-1)
		if fight(t, run, brawl) {
			t.Errorf("with seed %d it won, with %+v", seed, run.Hero().Health())
		}
	}
}

func TestTheCisternsLastRoomCannotBeWalkedPast(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: designedFloors(t)[1]})
	stairs := systems.CellAt(run.Find("stairs").Centre())
	moveTo(run.Hero(), stairs.X, stairs.Y+6) // on the bank, below the causeway
	run.Hold(0, 3)
	if run.Hold(command.Up, 2*simtest.Second); run.Over() {
		t.Errorf("it ended as %+v", run.Result())
	}
}

func TestNoRatFreezesThoseWhoKeepTheStairs(t *testing.T) {
	const hall = 16 * systems.Tile
	floors := designedFloors(t)
	for _, floor := range floors[:len(floors)-1] {
		run := simtest.New(t, sim.Setup{Level: floor, Players: 1})
		stairs := run.Find("stairs").Centre()
		keepers := slices.DeleteFunc(watchersOf(run), func(a systems.Actor) bool { return !a.Centre().Sub(stairs).Within(hall) })
		for range 60 {
			run.Hold(0, simtest.Second)
			if i := slices.IndexFunc(keepers, func(a systems.Actor) bool { return a.State() == "frozen" }); i >= 0 {
				t.Errorf("%s, line %d: the %s froze", floor.ID, keepers[i].Object().Line, keepers[i].Stats.Name)
				break
			}
		}
	}
}

func TestAHeroCanWalkToWhateverTheCryptsGunnersDrop(t *testing.T) {
	for _, object := range floortest.Search(t, designedFloors(t)[3]).Unreached {
		if object.Class == "spectre_red" {
			t.Errorf("line %d: this one's post is out of reach", object.Line)
		}
	}
}

func TestTheFloorsUseEveryEnemyAndThing(t *testing.T) {
	floors := designedFloors(t)
	for _, class := range []string{
		"spectre_grey", "spectre_red", "spectre_blue", "spectral_eye", "rat",
		"pot", "coin", "purse", "heart", "heart_container", "potion", "key", "great_key", "chest", "sign",
		"door_locked", "door_great", "door_shutter", "plate", "block_plate", "block", "false_wall",
		"trap_spikes", "trap_flame", "trap_spark", "arena",
	} {
		if !slices.ContainsFunc(floors, func(floor *level.Level) bool { return features(floor, class) }) {
			t.Errorf("no floor has a %s", class)
		}
	}
	for _, cell := range []level.Cell{level.Pit, level.Safe} {
		if !slices.ContainsFunc(floors, func(floor *level.Level) bool { return slices.Contains(floor.Cells, cell) }) {
			t.Errorf("no floor has a %s cell", cell)
		}
	}
}

func TestNoUseOfKeysOrBlocksTrapsTheHeroAndNothingIsOutOfReach(t *testing.T) {
	onEachFloor(t, func(t *testing.T, floor *level.Level) {
		report := floortest.Search(t, floor)
		if report.Traps > 0 {
			t.Errorf("%d of its %d positions cannot be won", report.Traps, report.Positions)
		}
		for _, object := range report.Unreached {
			// Eyes and gunners may be posted across water, and a spark runs through anything.
			posted := (object.Class == "spectral_eye" || object.Class == "spectre_red") && object.Properties["holds"] == ""
			if !posted && object.Class != "trap_spark" {
				t.Errorf("line %d: the %s at %v is out of reach", object.Line, object.Class, cellOf(object.Feet))
			}
		}
		t.Logf("%d positions", report.Positions)
	})
}

func TestEachFloorHidesASecretBehindAFalseWall(t *testing.T) {
	onEachFloor(t, func(t *testing.T, floor *level.Level) {
		sealed := *floor
		sealed.Objects = slices.Clone(floor.Objects)
		for i, object := range sealed.Objects {
			if object.Class == "false_wall" {
				sealed.Objects[i].Class, sealed.Objects[i].Properties = "door_shutter", level.Properties{"channel": "never"}
			}
		}
		report := floortest.Search(t, &sealed)
		if !slices.ContainsFunc(report.Unreached, func(o level.Object) bool { return o.Class == "secret" }) {
			t.Error("no secret is behind a false wall")
		}
		if report.Traps > 0 {
			t.Error("a hero who misses the secret can be trapped")
		}
	})
}

func TestAHeroWhoWaitsAtTheStartIsNotSeenAndEveryPatrolKeepsMoving(t *testing.T) {
	onEachFloor(t, func(t *testing.T, floor *level.Level) {
		run := simtest.New(t, sim.Setup{Level: floor, Players: 1})
		walkers := slices.DeleteFunc(watchersOf(run), func(a systems.Actor) bool { return len(a.Object().Route) < 2 })
		for tick := 0; tick < 90*simtest.Second && len(walkers) > 0; tick += simtest.Second {
			run.Hold(0, simtest.Second)
			walkers = slices.DeleteFunc(walkers, func(a systems.Actor) bool {
				return components.Patrol.Get(run.World.ECS, a.Entity).Leg > len(a.Object().Route)
			})
		}
		for _, stuck := range walkers {
			t.Errorf("line %d: the %s never finished its round", stuck.Object().Line, stuck.Stats.Name)
		}
		if components.Findings.Get(run.World.ECS).Seen {
			t.Error("the hero was seen")
		}
	})
}

func TestEveryFloorAndSignHasWords(t *testing.T) {
	catalog, err := lang.Load(resources.Text)
	if err != nil {
		t.Fatal(err)
	}
	for _, floor := range designedFloors(t) {
		ids := []string{floor.Name}
		for _, object := range floor.Objects {
			if object.Class == "sign" {
				ids = append(ids, object.Properties["text"])
			}
		}
		for _, id := range ids {
			if catalog.Text(id) == id {
				t.Errorf("%s: there is no message %q", floor.ID, id)
			}
		}
	}
}
