package platformer_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/systems"
)

func startAbbeyRoad(t *testing.T) *sim.Game {
	t.Helper()
	road, err := level.Shipped(level.Platformer, "abbey-road")
	if err != nil {
		t.Fatal(err)
	}
	game, err := sim.New(sim.Setup{Level: road, Players: 1})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestNoScreenOfTheAbbeyRoadIsCrossedByHoldingRight(t *testing.T) {
	const screenWidth, patience = 480, 240 // an open screen takes 192 ticks
	game := startAbbeyRoad(t)
	var start sim.Snapshot
	game.Save(&start)
	road, tried := game.World.Level, 0
	for row := 1; row < road.Height; row++ {
		for column := range road.Width {
			floor := road.Cells[row*road.Width+column]
			if floor != level.Solid && floor != level.Ledge || road.Cells[(row-1)*road.Width+column] != level.Open {
				continue
			}
			tried++
			game.Restore(&start)
			from := fixed.V(column*16+8, row*16)
			game.Player(0).Teleport(from)
			for tick := 0; tick < patience && !game.Over(); tick++ {
				game.Step(command.Set{command.Right})
			}
			if gone := game.Player(0).Position().X - from.X; gone >= screenWidth*fixed.One {
				t.Errorf("holding right from column %d, row %d goes %d pixels", column, row, gone/fixed.One)
			}
		}
	}
	if tried < 200 {
		t.Errorf("found only %d places to stand", tried)
	}
}

func TestTheAbbeyRoadsArenaKeepsItsSkeletonsUntilTheKnightComes(t *testing.T) {
	game := startAbbeyRoad(t)
	for tick := range 1800 { // time to roam the yard from end to end and back
		game.Step(command.Set{})
		foes := 0
		for e := range systems.Arenas.Each(game.World.ECS) {
			foes += components.Arena.Get(game.World.ECS, e).Foes
		}
		if foes != 4 {
			t.Fatalf("the arena holds %d skeletons on tick %d, want 4", foes, tick)
		}
	}
}
