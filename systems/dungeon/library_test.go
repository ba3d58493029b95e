package dungeon_test

import (
	"cmp"
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// library returns the third floor, the great key's chest, and the blue spectre that guards it.
func library(t *testing.T) (run simtest.Run, chest, archivist systems.Actor) {
	t.Helper()
	floor, err := level.Shipped(level.Dungeon, "floor-3")
	if err != nil {
		t.Fatal(err)
	}
	run = simtest.New(t, sim.Setup{Level: floor, Players: 1})
	chests := run.All("chest")
	chest = chests[slices.IndexFunc(chests, func(a systems.Actor) bool { return a.Object().Properties["holds"] == "great_key" })]
	return run, chest, nearest(run, "spectre_blue", chest)
}

func nearest(run simtest.Run, kind string, to systems.Actor) systems.Actor {
	distance := func(a systems.Actor) fixed.Num { return a.Centre().Sub(to.Centre()).Len() }
	return slices.MinFunc(run.All(kind), func(a, b systems.Actor) int { return cmp.Compare(distance(a), distance(b)) })
}

// setOff stands the hero on the first floor that is two cells or more before an eye.
func setOff(run simtest.Run, eye systems.Actor) {
	hero, step := run.Hero(), eye.Facing().Scale(systems.Tile)
	hero.Teleport(eye.Position().Add(step).Add(step))
	for !run.World.Grid.Paths.Open(systems.CellAt(hero.Centre())) {
		hero.Teleport(hero.Position().Add(step))
	}
	run.UntilState(0, eye, "alarm")
}

func TestTheArchivistLeavesTheGreatKeyOnlyForTheEyeInHisRoom(t *testing.T) {
	run, _, archivist := library(t)
	own := nearest(run, "spectral_eye", archivist)
	var start sim.Snapshot
	run.Save(&start)
	for _, eye := range run.All("spectral_eye") {
		run.Restore(&start)
		setOff(run, eye)
		if run.Hold(0, 2); (archivist.State() == "vanish") != (eye.Entity == own.Entity) {
			t.Errorf("line %d: after this eye's alarm he is in %s", eye.Object().Line, archivist.State())
		}
	}
}

func TestAnAlarmGivesTimeToWalkTheGoldTilesToTheGreatKey(t *testing.T) {
	const dither = simtest.Second / 3 // before each leg
	run, chest, archivist := library(t)
	hero, post := run.Hero(), *archivist.Position()
	setOff(run, nearest(run, "spectral_eye", archivist))
	for _, leg := range []struct {
		way     command.Command
		arrived func() bool
	}{
		{command.Down, func() bool { return hero.Position().Y >= post.Y+5*systems.Tile }},
		{command.Right, func() bool { return hero.Position().X >= post.X }},
		{command.Up, func() bool { return hero.Position().Y <= chest.Position().Y+systems.Tile }},
	} {
		run.Hold(0, dither)
		run.Until(leg.way, "the leg is walked", leg.arrived)
	}
	if lost(hero) > 0 || *archivist.Position() == post {
		t.Errorf("the hero lost %d, and the archivist is in %s at %v", lost(hero), archivist.State(), archivist.Position())
	}
}

func TestEachEyeOfTheLibraryCallsOneLibrarianWhoCanReachTheHero(t *testing.T) {
	run, _, _ := library(t)
	for _, rat := range run.All("rat") {
		run.World.ECS.Destroy(rat.Entity) // or one might freeze him
	}
	var start sim.Snapshot
	run.Save(&start)
	for _, eye := range run.All("spectral_eye") {
		run.Restore(&start)
		setOff(run, eye)
		called := slices.DeleteFunc(run.All("spectre_blue"), systems.Actor.GaveUp)
		if len(called) != 1 {
			t.Fatalf("line %d: this eye called %d", eye.Object().Line, len(called))
		}
		run.UntilState(0, called[0], systems.Windup)
	}
}
