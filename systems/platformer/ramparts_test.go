package platformer_test

import (
	"slices"
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

func TestEverySidewaysWindOnTheWindwardWallHasAPennantAtAnEnd(t *testing.T) {
	run, _ := visit(t, "windward-wall", 5, 26)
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
	const farSide = 96 * tile
	run, knight := visit(t, "windward-wall", 76, 24)
	gusts := run.All("wind")[slices.IndexFunc(run.All("wind"), func(wind systems.Actor) bool { return wind.Box().Min.X > knight.Position().X })]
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

// Otherwise a last blow struck beneath it would end the level before the Master had been seen to fall.
func TestTheKeepsBellHangsAboveAKnightWhoStandsAndWithinAJump(t *testing.T) {
	run, knight := visit(t, "bell-keep", 338, 24)
	bell := run.Find("bell")
	if !knight.Grounded() || bell.Touches(knight) {
		t.Fatalf("he touches it from %v", *knight.Position())
	}
	run.Until(jump, "he reaches it", func() bool { return bell.Touches(knight) })
}
