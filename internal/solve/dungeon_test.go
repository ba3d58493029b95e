package solve_test

import (
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func wins(t *testing.T, rows []string, objects ...level.Object) {
	t.Helper()
	if result := solved(t, sim.Setup{Level: leveltest.New(t, level.Dungeon, rows, objects...)}, 0).Result; result.Outcome != "won" {
		t.Errorf("result %+v", result)
	}
}

func having(name, value string, object level.Object) level.Object {
	object.Properties = level.Properties{name: value}
	return object
}

var (
	at, area = leveltest.At, leveltest.Area
	// twoRooms have a doorway at column 10, rows 3 and 4.
	twoRooms = []string{
		"..........#......",
		"..........#......",
		"..........#......",
		".................",
		".................",
		"..........#......",
		"..........#......",
	}
)

func TestTheSolverFetchesAKeyFromWhereverItIs(t *testing.T) {
	for _, holder := range []level.Object{
		at("key", 1, 6), having("holds", "key", at("chest", 1, 6)), having("holds", "key", at("pot", 1, 6)), having("holds", "key", at("spectre_grey", 1, 6)),
	} {
		t.Run(holder.Class, func(t *testing.T) {
			wins(t, twoRooms, at("start", 8, 0), holder, area("door_locked", 10, 3, 1, 2), area("stairs", 16, 0, 1, 1))
		})
	}
}

func TestTheSolverBreaksAFalseWallToReachThePlateThatLiftsAShutter(t *testing.T) {
	wins(t, []string{"................"}, at("start", 8, 0), area("false_wall", 4, 0, 2, 1), having("channel", "a", at("plate", 1, 0)),
		having("channel", "a", area("door_shutter", 11, 0, 1, 1)), area("stairs", 15, 0, 1, 1))
}

func TestTheSolverPushesBlocksRoundCornersOntoTheirPlates(t *testing.T) {
	on := func(object level.Object) level.Object { return having("channel", "a", object) }
	wins(t, twoRooms, at("start", 0, 0), on(at("block", 2, 2)), on(at("block", 3, 4)), on(at("block", 5, 3)),
		on(at("block_plate", 8, 0)), on(at("block_plate", 9, 6)), on(at("block_plate", 1, 5)),
		on(area("door_shutter", 10, 3, 1, 2)), area("stairs", 16, 0, 1, 1))
}

func TestTheSolverPushesABlockOutOfItsWay(t *testing.T) {
	wins(t, []string{
		"...###.#..",
		".......#..",
		"...##.....",
	}, at("start", 0, 0), at("block", 3, 1), area("stairs", 9, 0, 1, 1))
}

func TestTheSolverWalksRoundPits(t *testing.T) {
	wins(t, []string{
		"..OOO.....",
		"..OOO.OOO.",
		"......OOO.",
	}, at("start", 0, 0), area("stairs", 9, 2, 1, 1))
}

func TestTheSolverBeatsTheBoss(t *testing.T) {
	wins(t, simtest.Room(22, 14), at("start", 1, 7), area("arena", 2, 1, 19, 12), at("boss", 12, 6), at("bell", 19, 2))
}
