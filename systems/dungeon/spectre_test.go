package dungeon_test

import (
	"fmt"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/nav"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func patrolling(kind string, loops bool, cells ...[2]int) level.Object {
	object := leveltest.At(kind, cells[0][0], cells[0][1])
	for _, cell := range cells {
		object.Route = append(object.Route, leveltest.Feet(cell[0], cell[1]))
	}
	object.Loops = loops
	return object
}

func untilAt(run simtest.Run, a systems.Actor, column, row int) {
	feet := systems.Pixels(leveltest.Feet(column, row))
	run.Until(0, fmt.Sprintf("it is at %d,%d", column, row), func() bool { return a.Position().Sub(feet).Within(fixed.One) })
}

// cloister has a closet at the top left, where the hero is out of sight.
var cloister = []string{
	".#............",
	"##............",
	"......#.......",
	"......#.......",
	"......#.......",
	"..............",
}

func TestASpectreWalksItsRouteRoundWalls(t *testing.T) {
	for loops, want := range map[bool][][2]int{true: {{9, 3}, {9, 0}, {3, 3}}, false: {{9, 3}, {9, 0}, {9, 3}, {3, 3}}} {
		run := simtest.Start(t, level.Dungeon, cloister, leveltest.At("start", 0, 0), patrolling("spectre_grey", loops, [2]int{3, 3}, [2]int{9, 3}, [2]int{9, 0}))
		spectre := run.Find("spectre_grey")
		for _, cell := range want {
			untilAt(run, spectre, cell[0], cell[1])
		}
		if spectre.State() != "patrol" {
			t.Errorf("it is in %s", spectre.State())
		}
	}
}

func TestASpectreSeesOnlyAheadWithinRangeAndNotThroughWalls(t *testing.T) {
	for name, c := range map[string]struct {
		column, row int
		want        bool
	}{
		"ahead": {5, 5, true}, "behind": {11, 5, false}, "to the side": {8, 2, false}, "far off": {1, 5, false}, "past a wall": {5, 3, false},
	} {
		run := simtest.Start(t, level.Dungeon, cloister, leveltest.At("start", c.column, c.row), simtest.Facing("left", leveltest.At("spectre_grey", 9, 5)))
		if run.Hold(0, 1); run.Find("spectre_grey").SeesPlayer() != c.want {
			t.Errorf("seeing a hero %s is not %v", name, c.want)
		}
	}
}

func TestASpectreChasesRoundWaterWithoutTouchingItAndStrikesFromItsRange(t *testing.T) {
	rows := []string{"........", "...~....", "...~....", "...~...."}
	run := simtest.Start(t, level.Dungeon, rows, leveltest.At("start", 1, 3), simtest.Facing("left", leveltest.At("spectre_grey", 5, 3)))
	spectre := run.Find("spectre_grey")
	run.Until(0, "it winds up", func() bool {
		if spectre.Body().Bumped() {
			t.Fatalf("it cut a corner at %v", spectre.Box())
		}
		return spectre.State() == systems.Windup
	})
	if gap := spectre.ToQuarry().Len(); gap < spectre.Stats.Attack.Range.Num()-2*fixed.One {
		t.Errorf("it came as near as %d", gap.Floor())
	}
	if hurt := run.UntilEvent(0, components.Hurt); hurt.Entity != run.Hero().Entity || hurt.By != spectre.Entity {
		t.Errorf("hurt %+v", hurt)
	}
}

func TestASpectreThatLosesSightOfThePlayerReturnsToItsPatrol(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, cloister, leveltest.At("start", 12, 5), patrolling("spectre_grey", false, [2]int{3, 5}, [2]int{8, 5}))
	spectre := run.Find("spectre_grey")
	run.UntilState(0, spectre, systems.Chase)
	run.Hero().Teleport(systems.Pixels(leveltest.Feet(0, 0)))
	untilAt(run, spectre, 12, 5)
	run.UntilState(0, spectre, "return")
	run.UntilState(0, spectre, "patrol")
	untilAt(run, spectre, 3, 5)
}

func TestARedSpectreShootsFromADistanceAtASteadyRate(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, simtest.Room(14, 5), leveltest.At("start", 1, 2), simtest.Facing("left", leveltest.At("spectre_red", 6, 2)))
	var shots []int
	for range 3 {
		run.UntilEvent(0, components.Fired)
		shots = append(shots, run.Result().Ticks)
	}
	health := run.Hero().Health()
	if shots[2]-shots[1] != shots[1]-shots[0] || health.Now != health.Most-2 || run.Find("spectre_red").Position().X < 6*systems.Tile {
		t.Errorf("shots at %v, health %+v", shots, health)
	}
}

func TestAHeroCannotWalkThroughASpectreUnhurtUnlessItIsFrozen(t *testing.T) {
	for _, kind := range []string{"spectre_grey", "spectre_red", "spectre_blue"} {
		for scared, want := range map[bool]int{false: 1, true: 0} {
			objects := []level.Object{at("start", 2, 0), simtest.Facing("left", at(kind, 4, 0))}
			if scared {
				objects = append(objects, at("rat", 0, 0))
			}
			run := start(t, corridor(12), objects...)
			if run.Hold(command.Right, simtest.Second/2); lost(run.Hero()) != want {
				t.Errorf("through a %s in %s, the hero lost %d", kind, run.Find(kind).State(), lost(run.Hero()))
			}
		}
	}
}

func TestSpectresCanKillTheHero(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, simtest.Room(8, 6), leveltest.At("start", 1, 2), simtest.Facing("left", leveltest.At("spectre_grey", 5, 2)))
	if run.Until(0, "the run is over", run.Over); run.Result().Outcome != components.Lost {
		t.Errorf("result %+v", run.Result())
	}
}

func TestARatWandersAndHarmsNobody(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, simtest.Room(5, 4), leveltest.At("start", 2, 2), leveltest.At("rat", 2, 2))
	places := map[nav.Point]bool{}
	for range 20 * simtest.Second {
		run.Hold(0, 1)
		places[systems.CellAt(run.Find("rat").Centre())] = true
	}
	if health := run.Hero().Health(); len(places) < 3 || health.Now != health.Most {
		t.Errorf("it visited %d cells; the hero has %+v", len(places), health)
	}
}

func TestARatFlinchesAtOneSlashAndDiesAtTheNext(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, []string{".."}, leveltest.At("start", 0, 0), leveltest.At("rat", 1, 0))
	rat := run.Find("rat")
	run.UntilState(command.Attack, rat, systems.Stagger)
	run.UntilState(0, rat, "wander")
	if run.UntilState(command.Attack, rat, systems.Dead); run.Result().Score != 0 {
		t.Errorf("it was worth %d points", run.Result().Score)
	}
}
