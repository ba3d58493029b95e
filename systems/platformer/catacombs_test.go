package platformer_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// visit stands the knight on a cell of a shipped level.
func visit(t *testing.T, id string, column, row int) (simtest.Run, systems.Actor) {
	t.Helper()
	lvl, err := level.Shipped(level.Platformer, id)
	if err != nil {
		t.Fatal(err)
	}
	run := simtest.New(t, sim.Setup{Level: lvl})
	run.Hero().Teleport(fixed.V(column*level.TileSize+level.TileSize/2, row*level.TileSize))
	run.Hold(0, 2)
	return run, run.Hero()
}

// zigzag climbs a chimney whose way out is on the right, clinging to each wall for some ticks.
func zigzag(run simtest.Run, cling int) {
	knight, towards := run.Hero(), right
	for range 12 {
		run.Until(towards|jump, "he meets a wall or lands", func() bool {
			return knight.State() == "wall_slide" || lost(knight) > 0 || knight.Grounded() && knight.Status().Age > 1
		})
		if knight.State() != "wall_slide" {
			return
		}
		run.Hold(towards, cling)
		towards ^= left | right
		run.Hold(towards|jump, 4)
	}
}

func TestTheThornChimneyIsClimbedUnhurtAtAnyPace(t *testing.T) {
	for cling := 1; cling <= 15; cling++ {
		run, knight := visit(t, "thorn-crypt", 250, 25)
		run.Until(right, "he runs off the edge", knight.Airborne)
		run.Hold(right|jump, 4)
		zigzag(run, cling)
		if cell := systems.CellAt(*knight.Position()); cell.Y > 14 || lost(knight) > 0 {
			t.Errorf("clinging for %d ticks, he ends in cell %v, %d half hearts short", cling, cell, lost(knight))
		}
	}
}

func TestTwoPlainJumpsLeadOutFromTheThornCryptsChalice(t *testing.T) {
	run, knight := visit(t, "thorn-crypt", 89, 29)
	for _, held := range []command.Command{jump, left | jump} {
		run.Hold(held, second/3)
		run.Until(0, "he lands", knight.Grounded)
	}
	if cell := systems.CellAt(*knight.Position()); cell.Y != 24 || lost(knight) > 0 {
		t.Errorf("he ends in cell %v, %d half hearts short", cell, lost(knight))
	}
}

func TestAFullJumpPassesUnderTheWallOfTheOssuarysChimney(t *testing.T) {
	run, knight := visit(t, "ossuary", 240, 24)
	run.Hold(right|jump, 4)
	run.Until(right|jump, "he lands or falls", func() bool { return knight.Grounded() || knight.Respawn().Fallen })
	if cell := systems.CellAt(*knight.Position()); cell.X < 244 || lost(knight) > 0 {
		t.Errorf("he ends in cell %v, %d half hearts short", cell, lost(knight))
	}
}

// He comes to these by a jump from a floor that gives way, or from a fall, so he cannot choose his moment.
func TestNoFoeWalksOntoAForcedLandingInTheCatacombs(t *testing.T) {
	for _, landing := range []struct {
		level       string
		column, row int
	}{{"ossuary", 53, 23}, {"ossuary", 204, 25}, {"ossuary", 229, 24}, {"thorn-crypt", 273, 14}} {
		run, knight := visit(t, landing.level, landing.column, landing.row)
		if run.Hold(0, 20*second); lost(knight) > 0 || !knight.Grounded() {
			t.Errorf("standing at %v costs %d half hearts", landing, lost(knight))
		}
	}
}

func TestAdvancingAndAttackingDoesNotClearTheOssuarysArena(t *testing.T) {
	run, _ := visit(t, "ossuary", 273, 24)
	for range 60 {
		run.Hold(right|attack, 3)
		run.Hold(right, 3)
		run.Hold(0, 6)
	}
	if components.Arena.Get(run.World.ECS, systems.Arenas.First(run.World.ECS)).Foes == 0 {
		t.Error("no foe is left")
	}
}
