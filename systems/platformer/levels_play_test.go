package platformer_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

// floorStarts lists the first cell of each floor, for a knight who walks this way.
func floorStarts(lvl *level.Level, way int) []fixed.Vec {
	standable := func(x, y int) bool {
		if x < 0 || x >= lvl.Width {
			return false
		}
		cell := func(above int) level.Cell { return lvl.Cells[(y-above)*lvl.Width+x] }
		return (cell(0) == level.Solid || cell(0) == level.Ledge) && cell(1) == level.Open && cell(2) != level.Solid
	}
	var starts []fixed.Vec
	for y := 2; y < lvl.Height; y++ {
		for x := range lvl.Width {
			if standable(x, y) && !standable(x-way, y) {
				starts = append(starts, fixed.V(x*level.TileSize+level.TileSize/2, y*level.TileSize))
			}
		}
	}
	return starts
}

// holdUntilStopped returns how many pixels the knight gains before he falls or is held up for a second.
func holdUntilStopped(game *sim.Game, held command.Command) int {
	knight := game.Player(0)
	from, furthest := knight.Position().X, 0
	for stalled := 0; stalled < sim.TicksPerSecond && !knight.Respawn().Fallen; stalled++ {
		game.Step(command.Set{held})
		if gone := (knight.Position().X - from).Floor() * held.X(); gone > furthest {
			furthest, stalled = gone, 0
		}
	}
	return furthest
}

func TestNoScreenIsCrossedByHoldingOneDirection(t *testing.T) {
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		run := simtest.New(t, sim.Setup{Level: lvl})
		var start sim.Snapshot
		run.Save(&start)
		for _, held := range []command.Command{command.Left, command.Right} {
			longest := 0
			for _, from := range floorStarts(lvl, held.X()) {
				run.Restore(&start)
				run.Player(0).Teleport(from)
				gone := holdUntilStopped(run.Game, held)
				if longest = max(longest, gone); gone >= screenPixels {
					t.Errorf("from cell %v he goes %d pixels", systems.CellAt(from), gone*held.X())
				}
			}
			if longest < screenPixels/3 {
				t.Errorf("he never goes further than %d pixels, so the test proves nothing", longest)
			}
		}
	})
}

func TestWhileTheKnightWaitsAtTheStartHeIsSafeAndNoFoeLeavesItsArena(t *testing.T) {
	const wait = 30 * sim.TicksPerSecond // time to roam an arena from end to end and back
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		run := simtest.New(t, sim.Setup{Level: lvl})
		foes := func() (count int) {
			run.Step(command.Set{})
			for arena := range systems.Arenas.Each(run.World.ECS) {
				count += components.Arena.Get(run.World.ECS, arena).Foes
			}
			return count
		}
		placed := foes()
		for tick := range wait {
			if now := foes(); now != placed || now == 0 {
				t.Fatalf("the arenas hold %d foes on tick %d, and held %d", now, tick, placed)
			}
		}
		if health := run.Player(0).Health(); health.Now != health.Most {
			t.Errorf("he has %d of %d health", health.Now, health.Most)
		}
	})
}

func TestAKnightWhoMissesAMovingPlatformSoonHasAnother(t *testing.T) {
	const patience = 11 * sim.TicksPerSecond
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		run := simtest.New(t, sim.Setup{Level: lvl})
		lapOf := func(a systems.Actor) int { return components.Ferry.Get(run.World.ECS, a.Entity).Lap }
		circling := map[int]int{} // by the lap, which those on one loop share
		for ferry := range run.World.Actors(platformer.Ferries) {
			if ferry.Object().Loops {
				circling[lapOf(ferry)]++
			}
		}
		for ferry := range run.World.Actors(platformer.Ferries) {
			if wait := lapOf(ferry) / max(1, circling[lapOf(ferry)]); wait > patience {
				t.Errorf("the one on line %d keeps him for %d ticks", ferry.Object().Line, wait)
			}
		}
	})
}

func TestABotThatOnlyAdvancesAndAttacksLosesInTheBellKeep(t *testing.T) {
	keep, err := level.Shipped(level.Platformer, "bell-keep")
	if err != nil {
		t.Fatal(err)
	}
	checkpoints := objectsOf(keep, "checkpoint")
	door, lair := checkpoints[len(checkpoints)-1].Feet, objectsOf(keep, "master")[0]
	for _, pace := range []int{2, 8, 14, 24} { // ticks between blows
		run := simtest.New(t, sim.Setup{Level: keep, Seed: uint64(pace)})
		knight := run.Player(0)
		var boss systems.Actor
		for a := range run.World.Actors(ecs.NewQuery(components.Health)) {
			if a.Object() != nil && a.Object().ID == lair.ID {
				boss = a
			}
		}
		knight.Teleport(systems.Pixels(door))
		for tick := 0; tick < 120*sim.TicksPerSecond && !run.Over(); tick++ {
			held := command.Right
			if boss.Position().X < knight.Position().X {
				held = command.Left
			}
			if tick%pace == 0 {
				held |= command.Attack
			}
			if knight.Body().Wall != 0 {
				held |= command.Jump // over the threshold
			}
			run.Step(command.Set{held})
		}
		if left := boss.Health(); run.Result().Outcome != components.Lost || left.Now == left.Most {
			t.Errorf("with a blow every %d ticks it ends %v, the boss at %d of %d", pace, run.Result().Outcome, left.Now, left.Most)
		}
	}
}

func TestAKnightWhoRidesADraughtToItsTopCanSteerOnWithoutADash(t *testing.T) {
	const settle, bob, glide = 2 * sim.TicksPerSecond, sim.TicksPerSecond, sim.TicksPerSecond
	wall, err := level.Shipped(level.Platformer, "windward-wall")
	if err != nil {
		t.Fatal(err)
	}
	wall.Objects = slices.DeleteFunc(slices.Clone(wall.Objects), func(o level.Object) bool { return o.Class == "flying_eye" })
	run := simtest.New(t, sim.Setup{Level: wall})
	var draughts []fixed.Box // over the pits
	for wind := range run.World.Actors(platformer.Winds) {
		if wind.Facing().Y < 0 && wind.Box().Max.Y.Floor() >= wall.Height*level.TileSize {
			draughts = append(draughts, wind.Box())
		}
	}
	if len(draughts) == 0 {
		t.Fatal("no draught rises from a pit")
	}
	var start sim.Snapshot
	run.Save(&start)
	for i, draught := range draughts {
		for wait := settle; wait < settle+bob; wait += 3 {
			run.Restore(&start)
			knight := run.Player(0)
			knight.Teleport(draught.Centre())
			for range wait {
				run.Step(command.Set{})
			}
			carried := func() bool { return i+1 < len(draughts) && draughts[i+1].Contains(knight.Centre()) }
			for tick := 0; tick < glide && !knight.Grounded() && !carried(); tick++ {
				run.Step(command.Set{command.Right})
			}
			if !knight.Grounded() && !carried() {
				t.Errorf("leaving the draught at cell %v after %d ticks, he falls short", systems.CellAt(draught.Min), wait)
				break
			}
		}
	}
}

func TestNoArenaHasFewerFoesThanTheOneBefore(t *testing.T) {
	before := 1
	for _, lvl := range shippedLevels(t) {
		run := simtest.New(t, sim.Setup{Level: lvl})
		run.Step(command.Set{})
		most := 0 // the boss has an arena to himself
		for arena := range systems.Arenas.Each(run.World.ECS) {
			most = max(most, components.Arena.Get(run.World.ECS, arena).Foes)
		}
		if most < before {
			t.Errorf("%s has %d, after %d", lvl.ID, most, before)
		}
		before = most
	}
}

func TestNoFoeMeetsTheKnightWhereHisFirstDashOverAPitLands(t *testing.T) {
	const landing = 87 // the first column beyond that pit
	road := shippedLevels(t)[0]
	run := simtest.New(t, sim.Setup{Level: road})
	floors := slices.DeleteFunc(floorStarts(road, 1), func(at fixed.Vec) bool { return systems.CellAt(at).X != landing })
	if len(floors) != 1 {
		t.Fatalf("%d floors begin beyond the pit, want 1", len(floors))
	}
	knight := run.Player(0)
	knight.Teleport(floors[0].Add(fixed.V(level.TileSize, 0)))
	for range 20 * sim.TicksPerSecond {
		if run.Step(command.Set{}); knight.Health().Now != knight.Health().Most {
			t.Fatal("he is hurt there")
		}
	}
}
