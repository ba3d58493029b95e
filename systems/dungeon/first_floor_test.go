package dungeon_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// sneakTicks is how long a careful player takes over each cell: two thirds of full speed.
const sneakTicks = 16

func firstFloor(t *testing.T) simtest.Run {
	t.Helper()
	floor, err := level.Shipped(level.Dungeon, "floor-1")
	if err != nil {
		t.Fatal(err)
	}
	return simtest.New(t, sim.Setup{Level: floor, Players: 1})
}

func middleOf(cell nav.Point) fixed.Vec {
	return fixed.V(cell.X*level.TileSize+level.TileSize/2, cell.Y*level.TileSize+level.TileSize/2)
}

func spectresOf(run simtest.Run) []systems.Actor {
	return slices.Collect(run.World.Actors(ecs.NewQuery(components.Sight)))
}

// planUnseen watches the patrols, and returns the cell to be in after each sneakTicks, up to the stairs.
func planUnseen(t *testing.T) []nav.Point {
	t.Helper()
	run := firstFloor(t)
	spectres, stairs := spectresOf(run), systems.CellAt(run.Find("stairs").Position().Sub(fixed.V(0, 1)))
	watched := func(cell nav.Point) bool {
		return slices.ContainsFunc([]fixed.Vec{fixed.V(-8, -8), fixed.V(8, -8), fixed.V(-8, 8), fixed.V(8, 8), {}}, func(corner fixed.Vec) bool {
			return slices.ContainsFunc(spectres, func(s systems.Actor) bool { return s.CanSee(middleOf(cell).Add(corner)) })
		})
	}
	ways := [][]nav.Point{{systems.CellAt(run.Hero().Centre())}}
	for range 90 * simtest.Second / sneakTicks {
		ways = lengthen(ways, run.World.Grid.Paths)
		for range 2 {
			run.Hold(0, sneakTicks/2)
			ways = slices.DeleteFunc(ways, func(way []nav.Point) bool { return watched(way[len(way)-1]) })
		}
		if i := slices.IndexFunc(ways, func(way []nav.Point) bool { return way[len(way)-1] == stairs }); i >= 0 {
			return ways[i]
		}
	}
	t.Fatal("every way to the stairs is watched")
	return nil
}

// lengthen adds a wait or a step to each way, keeping one way to each cell.
func lengthen(ways [][]nav.Point, grid *nav.Grid) (longer [][]nav.Point) {
	reached := map[nav.Point]bool{}
	for _, step := range []nav.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		for _, way := range ways {
			end := way[len(way)-1]
			if next := (nav.Point{X: end.X + step.X, Y: end.Y + step.Y}); grid.Open(next) && !reached[next] {
				reached[next] = true
				longer = append(longer, append(slices.Clip(way), next))
			}
		}
	}
	return longer
}

func steer(offset fixed.Num, back, forth command.Command) command.Command {
	switch {
	case offset < -fixed.One:
		return back
	case offset > fixed.One:
		return forth
	}
	return 0
}

func TestTheFirstFloorCanBeWonUnseen(t *testing.T) {
	run := firstFloor(t)
	spectres := spectresOf(run)
	for _, cell := range planUnseen(t)[1:] {
		for range sneakTicks {
			to := middleOf(cell).Sub(run.Hero().Centre())
			run.Hold(steer(to.X, command.Left, command.Right)|steer(to.Y, command.Up, command.Down), 1)
			if slices.ContainsFunc(spectres, systems.Actor.SeesPlayer) {
				t.Fatalf("seen on the way to %v", cell)
			}
		}
	}
	if result := run.Result(); result.Outcome != components.Won {
		t.Fatalf("the walk ended as %+v", result)
	}
	t.Logf("won in %d s", run.Result().Ticks/simtest.Second)
}

func TestEverythingOnTheFirstFloorCanBeWalkedTo(t *testing.T) {
	floor := firstFloor(t).World.Level
	grid := nav.NewGrid(floor.Width, floor.Height)
	for i, cell := range floor.Cells {
		grid.Set(nav.Point{X: i % floor.Width, Y: i / floor.Width}, cell == level.Open)
	}
	cellOf := func(feet level.Point) nav.Point { return systems.CellAt(fixed.V(feet.X, feet.Y-1)) }
	start := floor.Objects[slices.IndexFunc(floor.Objects, func(o level.Object) bool { return o.Class == "start" })]
	field := nav.NewField(grid, cellOf(start.Feet))
	for _, object := range floor.Objects {
		for _, feet := range append([]level.Point{object.Feet}, object.Route...) {
			if _, reachable := field.Cost(cellOf(feet)); !reachable {
				t.Errorf("line %d: no way leads to the %s at %v", object.Line, object.Class, cellOf(feet))
			}
		}
	}
}
