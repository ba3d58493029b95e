package platformer_test

import (
	"slices"
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

func onTheWindwardWall(t *testing.T) simtest.Run {
	t.Helper()
	wall, err := level.Shipped(level.Platformer, "windward-wall")
	if err != nil {
		t.Fatal(err)
	}
	return simtest.New(t, sim.Setup{Level: wall})
}

func TestEverySidewaysWindOnTheWindwardWallHasAPennantAtAnEnd(t *testing.T) {
	run := onTheWindwardWall(t)
	for wind := range run.World.Actors(platformer.Winds) {
		box := wind.Box()
		atAnEnd := func(pennant systems.Actor) bool {
			x := pennant.Position().X
			return pennant.Box().Overlaps(box) && min((x-box.Min.X).Abs(), (x-box.Max.X).Abs()) <= 2*tile
		}
		if wind.Facing().Y == 0 && !slices.ContainsFunc(run.All("pennant"), atAnEnd) {
			t.Errorf("the wind on line %d has none", wind.Object().Line)
		}
	}
}

// The pillars are too narrow to wait out a gust on.
func TestTheThreePillarsAreCrossedInOneLullByAKnightWhoStartsLateAndPausesOnEach(t *testing.T) {
	run := onTheWindwardWall(t)
	knight, signpost, farSide := run.Hero(), fixed.V(1230, 384), 1536*pixel
	gusts := run.All("wind")[slices.IndexFunc(run.All("wind"), func(wind systems.Actor) bool { return wind.Box().Min.X > signpost.X })]
	knight.Teleport(signpost)
	run.Until(0, "the lull", func() bool { return !platformer.Blows(gusts) })
	run.Hold(0, second/3)
	for range 3 {
		run.Until(right, "the edge", func() bool {
			return run.World.Grid.At(systems.CellAt(knight.Position().Add(fixed.V(8, 0)))) != level.Solid
		})
		run.Hold(right|jump, second/3)
		run.Until(right, "he lands", knight.Grounded)
		if platformer.Blows(gusts) {
			t.Fatalf("the next gust finds him at %v", systems.CellAt(*knight.Position()))
		}
		run.Hold(0, second/6)
	}
	if knight.Position().X < farSide || lost(knight) > 0 {
		t.Errorf("he ends at %v, and has lost %d", systems.CellAt(*knight.Position()), lost(knight))
	}
}

func TestNoShaftThatCanBeClimbedLeadsOutOfTheTopOfALevel(t *testing.T) {
	const widest = 5 // tiles that wall jumps span
	eachShippedLevel(t, func(t *testing.T, lvl *level.Level) {
		lastWall := -widest - 2
		for x, cell := range lvl.Cells[:lvl.Width] {
			if cell != level.Solid {
				continue
			}
			if gap := x - lastWall - 1; gap > 0 && gap <= widest {
				t.Errorf("one opens at column %d", lastWall+1)
			}
			lastWall = x
		}
	})
}
