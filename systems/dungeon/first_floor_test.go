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

func watchersOf(run simtest.Run) []systems.Actor {
	return slices.Collect(run.World.Actors(ecs.NewQuery(components.Sight)))
}

// planUnseen watches the patrols from a hiding place, and returns the cell to be
// in after each sneakTicks, up to a goal. It leaves the game as it found it.
func planUnseen(t *testing.T, run simtest.Run, hide fixed.Vec, goal nav.Point) []nav.Point {
	t.Helper()
	var now sim.Snapshot
	run.Save(&now)
	defer run.Restore(&now)
	spectres := watchersOf(run)
	watched := func(cell nav.Point) bool {
		return slices.ContainsFunc([]fixed.Vec{fixed.V(-8, -8), fixed.V(8, -8), fixed.V(-8, 8), fixed.V(8, 8), {}}, func(corner fixed.Vec) bool {
			return slices.ContainsFunc(spectres, func(s systems.Actor) bool { return s.CanSee(middleOf(cell).Add(corner)) })
		})
	}
	ways := [][]nav.Point{{systems.CellAt(run.Hero().Centre())}}
	run.Hero().Teleport(hide)
	for range 90 * simtest.Second / sneakTicks {
		ways = lengthen(ways, run.World.Grid.Paths)
		for range 4 {
			run.Hold(0, sneakTicks/4)
			ways = slices.DeleteFunc(ways, func(way []nav.Point) bool { return watched(way[len(way)-1]) })
		}
		if i := slices.IndexFunc(ways, func(way []nav.Point) bool { return way[len(way)-1] == goal }); i >= 0 {
			return ways[i]
		}
	}
	t.Fatalf("every way to %v is watched", goal)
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
	start, findings := *run.Hero().Position(), func() *components.FindingsData { return components.Findings.Get(run.World.ECS) }
	sneakTo := func(goal fixed.Vec) {
		run.Hold(0, 1) // so that a door just opened is off the grid
		for _, cell := range planUnseen(t, run, start, systems.CellAt(goal))[1:] {
			for range sneakTicks {
				to := middleOf(cell).Sub(run.Hero().Centre())
				run.Hold(steer(to.X, command.Left, command.Right)|steer(to.Y, command.Up, command.Down), 1)
				if findings().Seen {
					t.Fatalf("seen on the way to %v", cell)
				}
			}
		}
	}
	east := fixed.Vec{X: systems.Tile}

	chests := run.All("chest")
	keyChest := chests[slices.IndexFunc(chests, func(a systems.Actor) bool { return a.Object().Properties["holds"] == "key" })]
	sneakTo(keyChest.Centre().Add(east))
	run.Hold(command.Left, sneakTicks/2)
	run.Hold(command.Interact, 1)
	run.Hold(0, simtest.Second)
	run.Hold(command.Interact, 1)

	door := run.Find("door_locked")
	sneakTo(door.Centre().Add(east))
	run.Until(command.Left, "the door opens", func() bool { return components.Opened.Has(run.World.ECS, door.Entity) })

	stairs := run.Find("stairs").Position().Sub(fixed.V(0, 1))
	if run.World.Grid.Paths.Open(systems.CellAt(stairs)) {
		t.Error("the stairs are open before their plate is down")
	}
	plates := run.All("plate")
	sneakTo(plates[slices.IndexFunc(plates, func(a systems.Actor) bool { return a.Object().Properties["channel"] == "stairs" })].Centre())
	run.Hold(0, 2)

	sneakTo(stairs)
	if result := run.Result(); result.Outcome != components.Won || findings().Seen {
		t.Fatalf("the walk ended as %+v, with %+v", result, *findings())
	}
	t.Logf("won in %d s", run.Result().Ticks/simtest.Second)
}
