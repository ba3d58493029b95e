package systems_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestNothingTunnelsThroughAWallAtAnySpeed(t *testing.T) {
	rows := simtest.Room(40, 40)
	copy(rows[18:], []string{"#.................###", "#.................#.#", "#.................###"})
	for i := 18; i <= 20; i++ {
		rows[i] += strings.Repeat(".", 18) + "#"
	}
	run := simtest.Start(t, level.Dungeon, rows, leveltest.At("start", 19, 19))
	cell := systems.CellBox(nav.Point{X: 19, Y: 19})
	rapid.Check(t, func(t *rapid.T) {
		speed := rapid.Int64Range(-int64(fixed.Int(5000)), int64(fixed.Int(5000)))
		run.Hero().Shift(fixed.Vec{X: fixed.Num(speed.Draw(t, "x")), Y: fixed.Num(speed.Draw(t, "y"))})
		if box := run.Hero().Box(); !cell.Contains(box.Min) || !cell.Contains(box.Max.Sub(fixed.Vec{X: 1, Y: 1})) {
			t.Fatalf("the hero left a walled cell: %v", box)
		}
	})
}

func TestAWallStopsAWalkerFlushAndLetsItSlideAlong(t *testing.T) {
	run := simtest.Start(t, level.Dungeon, simtest.Room(5, 12), leveltest.At("start", 2, 2))
	run.Hold(command.Right|command.Down, simtest.Second)
	hero := run.Hero()
	if hero.Box().Max.X != 4*systems.Tile || hero.Body().Wall != 1 || hero.Position().Y < fixed.Int(48+60) {
		t.Errorf("box %v, body %+v", hero.Box(), hero.Body())
	}
}

func TestALedgeIsJumpedThroughAndStoodOn(t *testing.T) {
	run := simtest.Start(t, level.Platformer, []string{"...", "...", "...", "===", "...", "###"}, leveltest.At("start", 1, 4))
	run.Hold(0, 1)
	run.Hold(command.Jump, simtest.Second)
	if got := run.Hero().Position().Y; got != 3*systems.Tile || !run.Hero().Grounded() {
		t.Errorf("feet at %d", got.Floor())
	}
}

func TestRandomButtonsNeverLeaveAPlayerInsideAWall(t *testing.T) {
	rows := []string{"..........", "..#....#..", "....==....", ".#......#.", "...#..~...", "##########"}
	for _, world := range []level.World{level.Dungeon, level.Platformer} {
		run := simtest.New(t, sim.Setup{Level: leveltest.New(t, world, rows, leveltest.At("start", 4, 4)), Players: 2})
		mash := simtest.Mash(1)
		for tick := range 20_000 {
			run.Step(mash())
			for player := range run.World.Actors(systems.Players) {
				if !run.World.Grid.Clear(player.Box(), fixed.Vec{}, systems.StopsWalking) {
					t.Fatalf("%s, tick %d: a player is in a wall at %v", world, tick, player.Box())
				}
			}
		}
	}
}
