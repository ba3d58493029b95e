package platformer_test

import (
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

func TestTheKnightHasLessGripInTheAirAndATopFallingSpeed(t *testing.T) {
	run, knight := start(t, simtest.Room(10, 40), at("start", 4, 38))
	run.Hold(right, 1)
	ground := knight.Velocity().X
	hang(run, fixed.V(60, 60))
	if run.Hold(right, 1); (knight.Velocity().X*100+ground/2)/ground != 65 || (ground*second*second).Round() != 1700 {
		t.Errorf("he gains %d on the ground and %d in the air", ground, knight.Velocity().X)
	}
	if run.Hold(0, second); (knight.Velocity().Y * second).Round() != 320 {
		t.Errorf("he falls at %d", (knight.Velocity().Y * second).Round())
	}
}

func TestADashGoes63PixelsLevelAndOnlyOnceInTheAir(t *testing.T) {
	run, knight := start(t, simtest.Room(30, 40), at("start", 4, 38))
	hang(run, fixed.V(60, 60))
	if run.Hold(dash, 9); knight.Position().X.Round() != 123 || knight.Position().Y.Round() != 60 {
		t.Errorf("he dashed to %d, %d", knight.Position().X.Round(), knight.Position().Y.Round())
	}
	run.Hold(0, second/2)
	if tap(run, dash); knight.State() == "dash" {
		t.Error("he dashed twice in the air")
	}
	run.Until(0, "he lands", knight.Grounded)
	if tap(run, dash); knight.State() != "dash" {
		t.Error("landing did not give the dash back")
	}
}

func TestADashPassesThroughHarmUntilItEnds(t *testing.T) {
	run, knight := yard(t, 5, at("mushroom", 20, 10))
	mushroom := run.Find("mushroom")
	for tick := 1; tick <= 10; tick++ {
		mushroom.Teleport(*knight.Position())
		if run.Hold(dash, 1); (lost(knight) > 0) != (tick == 10) {
			t.Fatalf("on tick %d he has lost %d", tick, lost(knight))
		}
	}
}

func TestLeaningOnAWallSlowsAFall(t *testing.T) {
	run, knight := start(t, simtest.Room(10, 40), at("start", 4, 38))
	hang(run, fixed.V(30, 60))
	if run.Hold(left, second); knight.State() != "wall_slide" || (knight.Velocity().Y*second).Round() != 70 {
		t.Errorf("he is in %s, falling at %d", knight.State(), (knight.Velocity().Y * second).Round())
	}
	if run.Hold(0, 2); knight.State() != "fall" {
		t.Errorf("letting go, he is in %s", knight.State())
	}
}

// climb jumps off every wall that it meets for ten seconds, and returns the height gained in tiles.
func climb(t *testing.T, width int, steer func(facing fixed.Num) command.Command) int {
	run, knight := start(t, simtest.Room(width+2, 60), at("start", 1, 58))
	floor, top, held := knight.Position().Y, knight.Position().Y, jump
	for range 10 * second {
		run.Hold(held|steer(knight.Facing().X), 1)
		if held ^= jump; knight.Body().Wall == 0 || knight.Rising() {
			held = jump
		}
		top = min(top, knight.Position().Y)
	}
	return int((floor - top) / tile)
}

func TestWallJumpsClimbAShaftButNotALoneWall(t *testing.T) {
	onwards := func(facing fixed.Num) command.Command { return [...]command.Command{left, 0, right}[facing.Sign()+1] }
	for width := 2; width <= 5; width++ {
		if height := climb(t, width, onwards); height < 20 {
			t.Errorf("he climbed %d tiles of a shaft %d wide", height, width)
		}
	}
	if height := climb(t, 30, func(fixed.Num) command.Command { return left }); height >= 7 {
		t.Errorf("he climbed %d tiles of a lone wall", height)
	}
}

func TestTheKnightCrossesTheGapsThatTheManualPromises(t *testing.T) {
	crosses := func(gap int, midway command.Command) bool {
		run, knight := start(t, leveltest.UnderSky(6, "######"+strings.Repeat(".", gap)+"######"), at("start", 1, 5))
		run.Until(right, "he is off the edge", knight.Airborne)
		run.Hold(right|jump, 18)
		run.Hold(right|jump|midway, 1)
		run.Until(right|jump, "he is down", func() bool { return knight.Grounded() || knight.Position().Y > 7*tile })
		return knight.Grounded()
	}
	if !crosses(6, 0) || crosses(7, 0) || !crosses(9, dash) || crosses(11, dash) {
		t.Errorf("jumping 6 and 7: %v, %v; dashing 9 and 11: %v, %v", crosses(6, 0), crosses(7, 0), crosses(9, dash), crosses(11, dash))
	}
}

func TestDownAndJumpDropsThroughOneWayFloorsOnly(t *testing.T) {
	for name, c := range map[string]struct {
		floor string
		deck  level.Object
		drops bool
	}{
		"a ledge":           {"======", at("coin", 0, 0), true},
		"a moving platform": {"......", platform(2, 4, 2, 7), true},
		"a crumbling floor": {"......", area("crumbling_floor", 0, 4, 6, 1), true},
		"stone":             {"######", at("coin", 0, 0), false},
	} {
		run, knight := start(t, leveltest.UnderSky(4, c.floor, "......", "......", "......", "======", "......", "######"), at("start", 2, 3), c.deck)
		run.Hold(down|jump, 1)
		if run.Hold(0, second/3); (knight.Position().Y == 8*tile) != c.drops {
			t.Errorf("from %s he came to row %d", name, knight.Position().Y/tile)
		}
	}
}

func TestTheComboHitsTwiceAndHarderTheSecondTime(t *testing.T) {
	run, _ := yard(t, 5, at("mushroom", 7, 10))
	mushroom := run.Find("mushroom")
	tap(run, attack)
	run.UntilEvent(attack, components.Hurt)
	first := lost(mushroom)
	if run.UntilEvent(0, components.Hurt); first != 2 || lost(mushroom) != 5 {
		t.Errorf("it lost %d, then %d in all", first, lost(mushroom))
	}
}

func TestAnAirSlashHitsWithoutStoppingAJump(t *testing.T) {
	run, knight := yard(t, 5, at("breakable_wall", 6, 8))
	run.Hold(jump, 3)
	if hit := run.UntilEvent(jump|attack, components.Hurt); knight.State() != "air_slash" || !knight.Rising() || hit.By != knight.Entity {
		t.Errorf("he is in %s, going %v", knight.State(), *knight.Velocity())
	}
}

func TestADownwardStrikeBouncesAndGivesTheDashBack(t *testing.T) {
	for _, under := range []string{"skeleton", "pot", "breakable_wall", "spikes", "nothing"} {
		rows, objects := leveltest.UnderSky(10, "........", "########"), []level.Object{at("start", 0, 10)}
		switch under {
		case "spikes":
			rows[10] = "....^..."
		case "nothing":
		default:
			objects = append(objects, at(under, 4, 10))
		}
		run, knight := start(t, rows, objects...)
		hang(run, fixed.V(76, 120))
		moves := components.Knight.Get(run.World.ECS, knight.Entity)
		moves.DashSpent = true
		run.Until(down|attack, "he stops falling", func() bool { return knight.Rising() || knight.Grounded() })
		if knight.Rising() != (under != "nothing") || knight.Rising() && moves.DashSpent || lost(knight) > 0 {
			t.Errorf("over %s he is going %v, with %+v, having lost %d", under, *knight.Velocity(), *moves, lost(knight))
		}
		from := knight.Position().Y
		if run.Until(0, "the top", func() bool { return !knight.Rising() }); under != "nothing" && (from-knight.Position().Y) < 3*tile {
			t.Errorf("off %s he rose %d", under, (from - knight.Position().Y).Round())
		}
	}
}
