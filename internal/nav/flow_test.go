package nav_test

import (
	"cmp"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/nav"
)

func TestAFlowLeadsToAGoalFromEveryCellThatHasAPath(t *testing.T) {
	const side = 12
	rapid.Check(t, func(t *rapid.T) {
		grid, cells := nav.NewGrid(side, side), rapid.SliceOfN(rapid.IntRange(0, 3), side*side, side*side).Draw(t, "cells")
		for i, cell := range cells {
			grid.Set(nav.Point{X: i % side, Y: i / side}, cell < 3)
		}
		goal := nav.Point{X: rapid.IntRange(0, side-1).Draw(t, "x"), Y: rapid.IntRange(0, side-1).Draw(t, "y")}
		grid.Set(goal, true)
		flow, field := nav.NewFlow(side, side, grid.Open), nav.NewField(grid, goal)
		flow.Aim([]nav.Point{{}})
		flow.Way(goal) // nothing of an earlier aim may linger
		flow.Aim([]nav.Point{goal})
		for i := range cells {
			at := nav.Point{X: i % side, Y: i / side}
			_, reachable := field.Cost(at)
			if flow.Reaches(at) != reachable {
				t.Fatalf("%v: the flow says %v", at, flow.Reaches(at))
			}
			for steps := 0; reachable && at != goal; steps++ {
				if way := flow.Way(at); max(way.X, -way.X) > max(way.Y, -way.Y) {
					at.X += cmp.Compare(way.X, 0)
				} else {
					at.Y += cmp.Compare(way.Y, 0)
				}
				if !grid.Open(at) || steps > side*side {
					t.Fatalf("from cell %d it leads to %v", i, at)
				}
			}
		}
	})
}
