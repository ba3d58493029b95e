package dungeon_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestAShutterOpensForGoodWhenAllItsPlatesAreDown(t *testing.T) {
	run := start(t, corridor(9), at("start", 2, 0), with(at("plate", 0, 0), "channel", "a"), with(at("plate", 4, 0), "channel", "a"),
		with(area("door_shutter", 6, 0, 1, 1), "channel", "a"))
	if run.Hold(command.Right, 2*simtest.Second); column(run.Hero()) != 5 {
		t.Fatal("one plate of two opened it")
	}
	run.UntilEvent(command.Left, components.Solved)
	if run.Hold(command.Right, 3*simtest.Second); column(run.Hero()) != 8 {
		t.Error("both plates did not open it")
	}
}

func TestAFootOnTheEdgeOfAPlatePressesIt(t *testing.T) {
	for below, presses := range map[int]bool{7: true, 8: false} { // the hero's box is 8 pixels deep
		run := start(t, simtest.Room(8, 6), at("start", 1, 4), with(at("plate", 4, 2), "channel", "a"))
		plate := run.Find("plate")
		run.Hero().Teleport(plate.Position().Add(fixed.V(0, below)))
		if run.Hold(0, 2); plate.ChannelOpen() != presses {
			t.Errorf("with the hero's feet %d pixels below it, it is %s", below, plate.State())
		}
	}
}

func TestOnlyABlockPressesABlockPlateAndOnlyWhileOnIt(t *testing.T) {
	run := start(t, corridor(8), at("start", 0, 0), at("block", 2, 0), with(at("block_plate", 3, 0), "channel", "a"))
	plate := run.Find("block_plate")
	run.UntilState(command.Right, plate, "pressed")
	run.Until(command.Right, "the hero is on it", func() bool { return column(run.Hero()) == 3 })
	if run.Hold(0, 5); plate.State() != systems.Idle || !plate.ChannelOpen() {
		t.Errorf("under the hero it is %s, and its channel open: %v", plate.State(), plate.ChannelOpen())
	}
}

func TestABlockGoesACellAtATimeAndOnlyOverBareFloor(t *testing.T) {
	for _, row := range []string{".....#..", ".....~..", ".....O..", ".....S.."} {
		run := start(t, []string{row}, at("start", 0, 0), at("block", 2, 0))
		if run.Hold(command.Right, 4*simtest.Second); run.Find("block").Box() != systems.CellBox(nav.Point{X: 4}) {
			t.Errorf("in %s it stopped at %v", row, run.Find("block").Box())
		}
	}
}

func TestABlockHidesAHero(t *testing.T) {
	run := start(t, corridor(6), at("start", 0, 0), at("block", 1, 0), with(at("spectre_grey", 3, 0), "facing", "left"))
	if run.Hold(0, simtest.Second); findings(run).Seen {
		t.Error("the hero was seen")
	}
}

func TestAnyPushingCanBeUndone(t *testing.T) {
	run := start(t, simtest.Room(7, 7), at("start", 1, 3), with(at("block", 2, 3), "channel", "a"), with(at("block", 3, 2), "channel", "a"),
		with(at("block", 4, 4), "channel", "a"))
	run.Hold(command.Right, 5)
	var fresh sim.Snapshot
	run.Save(&fresh)
	first := *run.Hero().Position()
	rapid.Check(t, func(t *rapid.T) {
		run.Restore(&fresh)
		run.Hold(command.Right, 20)
		for _, way := range rapid.SliceOfN(rapid.SampledFrom([]command.Command{command.Left, command.Right, command.Up, command.Down}), 0, 25).Draw(t, "ways") {
			run.Hold(way, 22)
		}
		// Whatever shuts a hero in is a block that has moved, so they can reach one.
		blocks := run.All("block")
		moved := blocks[slices.IndexFunc(blocks, func(b systems.Actor) bool { return components.Usable.Has(run.World.ECS, b.Entity) })]
		run.Hero().Teleport(*moved.Position())
		run.Hold(0, 1)
		tap(run, command.Interact)
		for _, block := range blocks {
			if *block.Position() != systems.Pixels(block.Object().Feet) {
				t.Fatalf("a block was left at %v", block.Box())
			}
		}
		if *run.Hero().Position() != first {
			t.Fatalf("the hero is at %v, not %v", run.Hero().Position(), first)
		}
	})
}

func TestPuttingABlockBackCannotShutAHeroOutOfAFight(t *testing.T) {
	run := start(t, slices.Repeat([]string{strings.Repeat(".", 20)}, 7), at("start", 0, 3), at("block", 1, 3),
		area("gate", 3, 0, 1, 7), area("arena", 4, 0, 16, 7), at("spectre_grey", 19, 0))
	gate := run.Find("gate")
	run.UntilState(command.Right, gate, "closed")
	run.Until(command.Right, "the block is in reach", func() bool {
		return components.Hero.Get(run.World.ECS, run.Hero().Entity).Near == run.Find("block").Entity
	})
	tap(run, command.Interact)
	if run.Hold(0, 3); column(run.Hero()) != 0 || gate.State() != "open" {
		t.Errorf("the hero is in column %d, and the gate %s", column(run.Hero()), gate.State())
	}
}
