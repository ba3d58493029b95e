package horde_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestACrowdFlowsRoundABuildingAndNeverEntersIt(t *testing.T) {
	rows := []string{
		"################",
		"#..............#",
		"#....######....#",
		"#.........#....#",
		"#.........#....#",
		"#.........#....#",
		"#....######....#",
		"#..............#",
		"################",
	}
	objects := []level.Object{leveltest.At("start", 13, 4)}
	for i := range 30 {
		objects = append(objects, leveltest.At("spirit", 7+i%3, 3+i%2))
	}
	f := fight{simtest.Start(t, level.Horde, rows, objects...)}.empty().muffled()
	f.Hero().Shelter(60 * second)
	for range 30 * second {
		f.Hold(0, 1)
		for _, a := range f.All("spirit") {
			if f.World.Grid.At(systems.CellAt(*a.Position())) != level.Open {
				t.Fatalf("a spirit is in a wall at %v", *a.Position())
			}
		}
	}
	for _, a := range f.All("spirit") {
		if !a.Position().Sub(*f.Hero().Position()).Within(4 * systems.Tile) {
			t.Errorf("a spirit is still at %v", systems.CellAt(*a.Position()))
		}
	}
}

func TestSpiritsPushEachOtherApart(t *testing.T) {
	var heap []level.Object
	for range 300 {
		heap = append(heap, leveltest.At("spirit", 34, 20))
	}
	f := square(t, 1, heap...).empty().muffled()
	f.Hero().Shelter(60 * second)
	f.Hold(0, 15*second)
	squares := map[[2]int]int{}
	for _, a := range f.All("spirit") {
		squares[[2]int{a.Position().X.Floor() / 8, a.Position().Y.Floor() / 8}]++
	}
	if len(squares) < len(heap)/2 {
		t.Errorf("%d spirits that all want one place stand in %d squares of 8 pixels", len(heap), len(squares))
	}
}

func TestHoundsAndElitesComeThroughACrowdInWhichASpiritMustQueue(t *testing.T) {
	for kind, barges := range map[string]bool{"spirit": false, "hound": true, "sexton": true} {
		var heap []level.Object
		for i := range 600 {
			heap = append(heap, leveltest.At("mourner", 25+i%10, 15+i/10%10))
		}
		f := square(t, 1, append(heap, leveltest.At(kind, 47, 20))...).empty().muffled()
		f.row("sexton").Attack.Range = 0
		f.Hero().Shelter(60 * second)
		last := f.Find(kind)
		f.Hold(0, 10*second)
		if away := last.Position().Sub(*f.Hero().Position()).Len().Round(); (away < 32) != barges {
			t.Errorf("the %s is %d pixels away", kind, away)
		}
	}
}

func TestTheDeadWhoAreLeftFarBehindComeAgainFromTheScreensEdge(t *testing.T) {
	f := square(t, 1, leveltest.At("spirit", 2, 2), leveltest.At("sexton", 57, 38), leveltest.At("mourner", 40, 20)).empty().muffled()
	seen := *f.Find("mourner").Position()
	f.Hold(0, 4)
	for _, kind := range []string{"spirit", "sexton"} {
		off := f.Find(kind).Position().Sub(*f.Hero().Position())
		if x, y := off.X.Abs().Round(), off.Y.Abs().Round(); x > 290 || y > 190 || x < 250 && y < 160 {
			t.Errorf("the %s is %d, %d from the hero", kind, x, y)
		}
	}
	if now := *f.Find("mourner").Position(); !now.Sub(seen).Within(fixed.Int(4)) {
		t.Errorf("one in sight went from %v to %v", seen, now)
	}
}

func TestAHeroSlipsRoundAPostThatIsMetHeadOn(t *testing.T) {
	rows := []string{"#######", "#.....#", "#..#..#", "#.....#", "#######"}
	for y := range 16 {
		f := fight{simtest.Start(t, level.Horde, rows, leveltest.At("start", 1, 2))}.empty()
		f.Hero().Teleport(fixed.V(24, 36+y))
		if f.Hold(command.Right, second); systems.CellAt(*f.Hero().Position()).X < 4 {
			t.Errorf("with feet at y=%d the hero stops at %v", 36+y, *f.Hero().Position())
		}
	}
}

func TestASpiritsTouchHurtsOnceInEachSpellOfSafety(t *testing.T) {
	f := quiet(t)
	f.dummy(2, 0)
	f.dummy(-2, 0)
	if f.Hold(0, second); wounds(f.Hero()) != 1 {
		t.Errorf("the hero lost %d half hearts", wounds(f.Hero()))
	}
}

func TestTheBroadPhaseMissesNothingThatTryingEveryoneFinds(t *testing.T) {
	f := quiet(t)
	for i := range 500 {
		f.put([]string{"spirit", "hound", "mourner"}[i%3], i*37%301-150, i*53%211-105)
	}
	systems.Muster(f.World)
	rapid.Check(t, func(t *rapid.T) {
		draw := func(least, most int) fixed.Num {
			return fixed.Num(rapid.Int64Range(int64(fixed.Int(least)), int64(fixed.Int(most))).Draw(t, "pixels"))
		}
		corner := f.Hero().Position().Add(fixed.Vec{X: draw(-170, 170), Y: draw(-120, 120)})
		area, found := fixed.Box{Min: corner, Max: corner.Add(fixed.Vec{X: draw(0, 60), Y: draw(0, 60)})}, map[ecs.Entity]int{}
		for a := range f.World.Victims(area) {
			found[a.Entity]++
		}
		for a := range f.World.Actors(ecs.NewQuery(components.Health)) {
			if a.Within(area) && found[a.Entity] != 1 {
				t.Fatalf("the %s at %v was found %d times", a.Stats.Name, *a.Position(), found[a.Entity])
			}
		}
		if len(found) > 100 {
			t.Fatalf("%d of 500 were tried", len(found))
		}
	})
}

func TestAMapTooLargeForACrowdIsRefused(t *testing.T) {
	_, err := sim.New(sim.Setup{Level: leveltest.New(t, level.Horde, simtest.Room(257, 4), leveltest.At("start", 1, 1))})
	if err == nil || !strings.Contains(err.Error(), "256 tiles a side, not 257x4") {
		t.Errorf("got %v", err)
	}
}
