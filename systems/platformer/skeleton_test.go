package platformer_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// terrace has a platform from column 3 to a wall at column 16, and a perch out of its sight.
var terrace = []string{
	"..................",
	"..................",
	"##................",
	"................#.",
	"................#.",
	"................#.",
	"................#.",
	"...##############.",
}

func TestASkeletonRoamsItsWholePlatformAndTurnsAtLedgesAndWalls(t *testing.T) {
	run := simtest.Start(t, level.Platformer, terrace, leveltest.At("start", 0, 1), leveltest.At("skeleton", 8, 6))
	skeleton := run.Find("skeleton")
	covered := skeleton.Box()
	for range 30 * simtest.Second {
		run.Hold(0, 1)
		box := skeleton.Box()
		covered.Min.X, covered.Max.X, covered.Max.Y = min(covered.Min.X, box.Min.X), max(covered.Max.X, box.Max.X), max(covered.Max.Y, box.Max.Y)
	}
	if covered.Min.X.Floor() != 3*16 || covered.Max.X.Floor() < 16*16-1 || covered.Max.Y != 7*systems.Tile {
		t.Errorf("it covered %v", covered)
	}
}

func TestASkeletonChasesAKnightAheadAndStrikesAfterAWindUp(t *testing.T) {
	run := simtest.Start(t, level.Platformer, terrace, leveltest.At("start", 4, 6), leveltest.At("skeleton", 8, 6))
	skeleton := run.Find("skeleton")
	if run.UntilState(0, skeleton, systems.Chase); skeleton.Facing().X > 0 {
		t.Error("it saw behind itself")
	}
	if speed := skeleton.Travel().X.Abs(); (speed - skeleton.Stats.Speed.Num()*3/2).Abs() > 1 {
		t.Errorf("it chases at %d", speed)
	}
	run.UntilState(0, skeleton, systems.Windup)
	warned := run.Result().Ticks
	if run.UntilEvent(0, components.Hurt); run.Result().Ticks-warned != skeleton.Stats.Attack.Windup.Ticks() {
		t.Errorf("the blow came %d ticks after the warning", run.Result().Ticks-warned)
	}
}

func TestASkeletonHitFromBehindTurnsOnTheKnight(t *testing.T) {
	run := simtest.Start(t, level.Platformer, terrace, leveltest.At("start", 6, 6), leveltest.At("skeleton", 8, 6))
	skeleton := run.Find("skeleton")
	run.UntilState(command.Attack, skeleton, systems.Stagger)
	if run.UntilState(0, skeleton, systems.Windup); skeleton.Facing().X > 0 || run.Result().Ticks > 2*simtest.Second {
		t.Errorf("after %d ticks it faces %v", run.Result().Ticks, skeleton.Facing())
	}
}
