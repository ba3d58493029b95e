package platformer_test

import (
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/platformer"
)

func TestAPlatformCarriesTheKnightThereAndBackWithoutATremor(t *testing.T) {
	run, knight := start(t, simtest.Room(30, 16), at("start", 5, 9), with(platform(5, 10, 12, 5, 20, 12), "speed", "77"))
	ferry := run.Find("moving_platform")
	berth, furthest := *ferry.Position(), fixed.Num(0)
	run.Hold(right, 3)
	run.Hold(0, 10)
	apart := knight.Position().Sub(*ferry.Position())
	for tick := range components.Ferry.Get(run.World.ECS, ferry.Entity).Lap {
		run.Hold(0, 1)
		if furthest = max(furthest, ferry.Position().X); knight.Position().Sub(*ferry.Position()) != apart || knight.State() != "idle" {
			t.Fatalf("on tick %d he is in %s and has slipped", tick, knight.State())
		}
	}
	if *ferry.Position() != berth || furthest != 20*tile || apart.X%pixel != 0 {
		t.Errorf("it went to %d and ended at %v, with him %d from its middle", furthest/tile, *ferry.Position(), apart.X)
	}
}

func TestAFastLiftCatchesAFallingKnightAndLeavesHimAtACeiling(t *testing.T) {
	run, knight := start(t, simtest.Room(10, 20), at("start", 4, 3), with(platform(4, 18, 4, 0), "speed", "600", "pause", "0"))
	if run.Until(0, "he lands", knight.Grounded); knight.Position().Y > 12*tile {
		t.Errorf("he fell through it to row %d", knight.Position().Y/tile)
	}
	if run.Until(0, "he is left", knight.Airborne); knight.Box().Min.Y < tile || knight.Box().Min.Y > tile+2*pixel {
		t.Errorf("his head is at %d", knight.Box().Min.Y.Round())
	}
}

func TestACrumblingFloorHoldsForHalfASecondAndComesBack(t *testing.T) {
	run, knight := start(t, simtest.Room(10, 12), at("start", 4, 4), area("crumbling_floor", 3, 5, 3, 1))
	floors := run.All("crumbling_floor")
	if held := run.Until(0, "he falls", knight.Airborne); held != second/2+1 || len(floors) != 3 || floors[0].State() != "idle" {
		t.Errorf("it held for %d ticks, and the first of %d is %s", held, len(floors), floors[0].State())
	}
	if gone := run.UntilState(0, floors[1], "idle"); gone != 2*second {
		t.Errorf("it was gone for %d ticks", gone)
	}
	if hang(run, fixed.V(72, 60)); run.Until(0, "he lands", knight.Grounded) > 0 && knight.Position().Y != 5*tile {
		t.Error("it does not hold him again")
	}
}

func TestSpikesFillTheHalfOfTheirCellNextToWhatHoldsThem(t *testing.T) {
	run, _ := start(t, []string{"#######", "#..^..#", "#^...^#", "#.....#", "#..^..#", "#######"}, at("start", 1, 4))
	for name, c := range map[string]struct{ sharp, clear fixed.Vec }{
		"floor":      {fixed.V(56, 72), fixed.V(56, 71)},
		"ceiling":    {fixed.V(56, 23), fixed.V(56, 24)},
		"left wall":  {fixed.V(23, 40), fixed.V(24, 40)},
		"right wall": {fixed.V(88, 40), fixed.V(87, 40)},
	} {
		meets := func(p fixed.Vec) bool {
			return run.World.Grid.MeetsSpikes(fixed.Box{Min: p, Max: p.Add(fixed.V(1, 1))}, fixed.Vec{})
		}
		if !meets(c.sharp) || meets(c.clear) {
			t.Errorf("%s spikes: inside is %v, outside is %v", name, meets(c.sharp), meets(c.clear))
		}
	}
}

func TestWindPushesOnlyWhileItGusts(t *testing.T) {
	run, knight := yard(t, 20, with(area("wind", 1, 1, 38, 10), "facing", "left", "speed", "60", "blow", "1", "lull", "1"))
	run.Hold(0, 2*second-2) // to the start of the second gust
	for _, want := range []int{-60, 0, -60} {
		from := knight.Position().X
		if run.Hold(0, second); (knight.Position().X - from).Round() != want {
			t.Errorf("he was blown %d, want %d", (knight.Position().X - from).Round(), want)
		}
	}
}

func TestAnUpdraughtLiftsAKnightWhoJumpsIntoIt(t *testing.T) {
	run, knight := start(t, simtest.Room(10, 30), at("start", 2, 28), with(area("wind", 3, 8, 3, 21), "facing", "up", "speed", "160"))
	run.Hold(right, 10)
	if run.Hold(0, second); !knight.Grounded() {
		t.Error("it lifted him off the ground")
	}
	tap(run, jump)
	if run.Hold(0, 5*second); (knight.Centre().Y - 8*tile).Abs() > tile {
		t.Errorf("he floats at row %d", knight.Centre().Y/tile)
	}
}

func gateYard(t *testing.T, seconds string) simtest.Run {
	run, _ := yard(t, 5, with(at("switch", 6, 10), "channel", "a", "seconds", seconds), with(area("gate", 10, 1, 1, 10), "channel", "a"))
	return run
}

func TestAStruckSwitchOpensItsGateAndNeverBreaks(t *testing.T) {
	run := gateYard(t, "0")
	if run.Hold(right, second); run.Hero().Box().Max.X != 10*tile {
		t.Fatal("the gate does not stop him")
	}
	run.Hero().Teleport(fixed.V(88, 176))
	for range 30 * second {
		tap(run, attack)
	}
	if run.Hold(right, second); run.Hero().Position().X < 11*tile || run.Find("switch").State() != "on" {
		t.Error("the gate did not stay open")
	}
}

func TestATimedGateShutsAgainButNeverOnTheKnight(t *testing.T) {
	run := gateYard(t, "2")
	gate := run.Find("gate")
	run.UntilState(attack, gate, "open")
	if open := run.UntilState(0, gate, "closed"); open != 2*second {
		t.Errorf("it was open for %d ticks", open)
	}
	run.UntilState(attack, gate, "open")
	run.Hero().Teleport(*gate.Position())
	if run.Hold(0, 3*second); gate.State() != "open" {
		t.Error("it shut on him")
	}
	run.UntilState(right, gate, "closed")
}

func TestABreakableWallStopsTheKnightUntilItIsHitTwice(t *testing.T) {
	run, knight := yard(t, 5, area("breakable_wall", 7, 8, 1, 3))
	for swing, passes := range []bool{false, false, true} {
		if run.Hold(right, second); (knight.Position().X > 7*tile) != passes {
			t.Errorf("after %d swings he is at %d", swing, knight.Position().X.Round())
		}
		tap(run, attack)
	}
}

func TestALessonIsTaughtOnlyInsideItsArea(t *testing.T) {
	run, _ := yard(t, 5, with(area("lesson", 8, 8, 2, 3), "move", "dash"))
	before := platformer.Lesson(run.World)
	if run.Hold(right, 25); before != "" || platformer.Lesson(run.World) != "dash" {
		t.Errorf("he was taught %q, then %q", before, platformer.Lesson(run.World))
	}
}

func TestABadDeviceIsRefusedWithItsCause(t *testing.T) {
	for want, object := range map[string]level.Object{
		"polyline":          at("moving_platform", 3, 3),
		"speed above 0":     with(platform(2, 2, 4, 2), "speed", "0"),
		`property "pause"`:  with(platform(2, 2, 4, 2), "pause", "soon"),
		"both blow and":     with(area("wind", 1, 1, 2, 2), "blow", "1"),
		`"channel"`:         at("switch", 3, 3),
		`"seconds"`:         with(at("switch", 3, 3), "channel", "a", "seconds", "-1"),
		`move is "fly"`:     with(area("lesson", 1, 1, 2, 2), "move", "fly"),
		"would be in a wal": at("checkpoint", 3, 1),
		"more than 1024":    area("breakable_wall", 0, 0, 99, 99),
	} {
		_, err := sim.New(sim.Setup{Level: leveltest.New(t, level.Platformer, simtest.Room(8, 6), at("start", 1, 4), object)})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), object.Class) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
