package solve

import (
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/systems"
)

// lostCost is the distance from a place that no way leads from, in pixels.
const lostCost = 1 << 16

// stop is somewhere to go, with the distance to it from everywhere.
type stop struct {
	area  fixed.Box
	field nav.Field
}

// itinerary is the level's waypoints in map order, then its goal.
func itinerary(w *systems.World) []stop {
	// Pots and gates are left out of the plan, since they can be got past.
	grid := nav.NewGrid(w.Level.Width, w.Level.Height)
	for i, cell := range w.Level.Cells {
		grid.Set(nav.Point{X: i % w.Level.Width, Y: i / w.Level.Width}, !systems.StopsWalking.Stops(cell))
	}
	var stops []stop
	for _, object := range w.Level.Objects {
		if object.Class == systems.WaypointClass {
			size := fixed.V(max(object.Width, level.TileSize), max(object.Height, level.TileSize))
			stops = append(stops, newStop(grid, fixed.Standing(systems.Pixels(object.Feet), size)))
		}
	}
	var goal fixed.Box
	for a := range w.Actors(systems.Goals) {
		goal = a.Box()
	}
	return append(stops, newStop(grid, goal))
}

// newStop measures from an open cell in the area or, failing that, beside it.
func newStop(grid *nav.Grid, area fixed.Box) stop {
	target := nav.Point{X: -1}
	for p := range systems.CellsUnder(area.Grown(fixed.V(1, 1))) {
		if grid.Open(p) && (target.X < 0 || area.Overlaps(systems.CellBox(p))) {
			target = p
		}
	}
	return stop{area, nav.NewField(grid, target)}
}

// distance is the way to the stop through whichever neighbouring cell is best,
// which makes it fall smoothly within a cell as well.
func (s stop) distance(from fixed.Vec) int {
	best, here := lostCost, systems.CellAt(from)
	for _, step := range [...]nav.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		p := nav.Point{X: here.X + step.X, Y: here.Y + step.Y}
		if cost, ok := s.field.Cost(p); ok {
			best = min(best, cost*level.TileSize/nav.Straight+systems.CellBox(p).Centre().Sub(from).Len().Floor())
		}
	}
	return best
}
