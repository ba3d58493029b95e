package town_test

import (
	"slices"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/systems"
)

// outOfReach lists what is on a map under some flags, and that a walker from its start cannot get to.
// A doorway, a find or an event must be trodden on. Anything else must be in the next cell at most.
func outOfReach(t *testing.T, id, flags string) (missed []string) {
	t.Helper()
	lvl, err := level.Shipped(level.Town, id)
	if err != nil {
		t.Fatal(err)
	}
	game, err := sim.New(sim.Setup{Level: lvl, Flags: strings.Fields(flags)})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 { // an unlocked gate opens, and then clears its cells
		game.Step(command.Set{})
	}
	w := game.World
	walked := flood(w, systems.CellAt(game.Player(0).Centre()))
	for a := range w.Actors(ecs.NewQuery(components.Origin)) {
		box, object := a.Box(), a.Object()
		switch a.Stats.Behaviour {
		case "ornament":
			continue
		case "person", "thing", "turnstile":
			box.Min.X, box.Max.X = box.Min.X-systems.Tile, box.Max.X+systems.Tile
			box.Min.Y, box.Max.Y = box.Min.Y-systems.Tile, box.Max.Y+systems.Tile
		}
		if !slices.ContainsFunc(slices.Collect(systems.CellsUnder(box)), func(p nav.Point) bool { return walked[p] }) {
			missed = append(missed, strings.TrimSpace(object.Class+" "+object.Properties["to"]+object.Properties["talk"]))
		}
		if a.Stats.Behaviour == "person" && !a.Stats.Blocks && w.Grid.At(systems.CellAt(a.Centre())) != level.Open {
			t.Errorf("%s with %q: the %s stands in something solid", id, flags, object.Class)
		}
	}
	return missed
}

func flood(w *systems.World, from nav.Point) map[nav.Point]bool {
	walked := map[nav.Point]bool{}
	for queue := []nav.Point{from}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if walked[p] || !w.Grid.Bounds().Overlaps(systems.CellBox(p)) || w.Grid.At(p) != level.Open {
			continue
		}
		walked[p] = true
		queue = append(queue, nav.Point{X: p.X + 1, Y: p.Y}, nav.Point{X: p.X - 1, Y: p.Y}, nav.Point{X: p.X, Y: p.Y + 1}, nav.Point{X: p.X, Y: p.Y - 1})
	}
	return walked
}

func TestEveryDoorPersonAndItemCanBeReachedOnFoot(t *testing.T) {
	for _, id := range []string{"harbour", "market", "upper-town", "tavern", "shop", "church", "cottage"} {
		flags := "old_man_moved pass gate_open"
		for _, bell := range []string{"", " bell_dungeon bells_1", " bell_platformer bells_2", " bell_runner bells_3"} {
			flags += bell
			if missed := outOfReach(t, id, flags); missed != nil {
				t.Errorf("%s with %q: cannot reach %q", id, flags, missed)
			}
		}
	}
}

func TestTheOldManAndTheGateEachBarOneDoorAndNothingElse(t *testing.T) {
	for id, barred := range map[string]string{"harbour": "doorway tavern", "market": "doorway upper-town"} {
		if missed := outOfReach(t, id, ""); !slices.Equal(missed, []string{barred}) {
			t.Errorf("%s: out of reach are %q, want only %q", id, missed, barred)
		}
	}
}
