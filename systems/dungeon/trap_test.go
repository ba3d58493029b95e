package dungeon_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fsm"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestSpikesKeepTheirTimeWarnFirstAndHurtOnlyWhileUp(t *testing.T) {
	run := start(t, corridor(3), at("start", 0, 0), with(at("trap_spikes", 2, 0), "off", "2", "on", "0.5", "phase", "1"))
	trap := run.Find("trap_spikes")
	var ticks []int
	for _, state := range []fsm.Name{"warning", "active", systems.Idle, "warning"} {
		ticks = append(ticks, run.UntilState(0, trap, state))
	}
	if !slices.Equal(ticks, []int{37, 24, 30, 96}) {
		t.Errorf("its states lasted %v", ticks)
	}
	moveTo(run.Hero(), 2, 0)
	if run.UntilEvent(0, components.Hurt); trap.State() != "active" || lost(run.Hero()) != 1 {
		t.Errorf("it took %d while %s", lost(run.Hero()), trap.State())
	}
}

func TestAFlameBurnsTheThreeCellsThatItFaces(t *testing.T) {
	for row, burns := range []bool{false, true, true, true, false, false} {
		run := start(t, slices.Repeat([]string{"..."}, 6), at("start", 1, row), with(at("trap_flame", 1, 4), "facing", "up"))
		if run.Hold(0, 2*simtest.Second); lost(run.Hero()) > 0 != burns {
			t.Errorf("in row %d the hero lost %d", row, lost(run.Hero()))
		}
	}
}

func TestAPlateDisarmsTheTrapsOfItsChannel(t *testing.T) {
	run := start(t, corridor(3), at("start", 1, 0), with(at("plate", 1, 0), "channel", "a"), with(at("trap_flame", 0, 0), "channel", "a"))
	if run.Hold(0, 5*simtest.Second); lost(run.Hero()) > 0 {
		t.Error("it still burns")
	}
}

func TestASparkRunsItsRouteAndHurtsWhomItMeets(t *testing.T) {
	run := start(t, simtest.Room(9, 7), at("start", 4, 5), patrolling("trap_spark", true, [2]int{1, 1}, [2]int{7, 1}, [2]int{7, 5}, [2]int{1, 5}))
	spark := run.Find("trap_spark")
	untilAt(run, spark, 7, 1)
	untilAt(run, spark, 1, 1)
	if lost(run.Hero()) != 1 {
		t.Errorf("a lap cost %d", lost(run.Hero()))
	}
}

func TestAPitCostsHalfAHeartAndPutsTheHeroBackAtItsEdge(t *testing.T) {
	run := start(t, []string{"...OO.."}, at("start", 0, 0))
	run.UntilState(command.Right, run.Hero(), "fall")
	if run.Hold(0, 2*simtest.Second); lost(run.Hero()) != 1 || column(run.Hero()) != 2 || run.Hero().State() != systems.Idle {
		t.Errorf("the hero lost %d, and is in column %d in %s", lost(run.Hero()), column(run.Hero()), run.Hero().State())
	}
}
