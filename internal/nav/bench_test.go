package nav_test

import (
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/rng"
)

// BenchmarkPathsAcrossAFloor needs no outside maps. The target is set on larger ones: see make bench-paths.
func BenchmarkPathsAcrossAFloor(b *testing.B) {
	floor, err := level.Shipped(level.Dungeon, "floor-4")
	if err != nil {
		b.Fatal(err)
	}
	grid, plain := nav.NewGrid(floor.Width, floor.Height), &baseline.Grid{W: floor.Width, H: floor.Height}
	var open []nav.Point
	for i, cell := range floor.Cells {
		if plain.Open = append(plain.Open, cell == level.Open); cell == level.Open {
			open = append(open, nav.Point{X: i % floor.Width, Y: i / floor.Width})
			grid.Set(open[len(open)-1], true)
		}
	}
	search := func(find func(from, to nav.Point)) func() {
		return func() {
			random := rng.Stream(1)
			for range 40 {
				find(open[random.Below(len(open))], open[random.Below(len(open))])
			}
		}
	}
	finder, textbook := new(nav.Finder), baseline.NewTextbook(plain, false)
	baseline.Ratio(b,
		search(func(from, to nav.Point) { finder.Path(grid, from, to) }),
		search(func(from, to nav.Point) { textbook.Find(from.X, from.Y, to.X, to.Y) }))
}
