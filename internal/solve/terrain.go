package solve

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/systems"
)

const (
	sky       = 4  // rows above the map that a jump can use
	shaftSpan = 6  // cells from one wall of a shaft to the other, at most
	upEffort  = 5  // of a cell upwards, where one sideways is 1
	mostRise  = 19 // the effort of a jump three up and four along
	mostGlide = 7  // cells from a footing that a jump and a dash still carry
	unlikely  = 20 // times dearer that a step is, where no jump seems to reach
	far       = 1 << 20
)

// terrain is a side view as a jumper finds it. A cell is where his feet are.
// It is a guess, which only orders the search, so no step is ruled out for
// being too high or too far.
type terrain struct {
	level       *level.Level
	rise, glide []int // by cell: the effort from a footing below, and the cells from any
}

var springboards = ecs.NewQuery(components.Health).Without(components.Player)

func newTerrain(w *systems.World) *terrain {
	t := &terrain{level: w.Level}
	footings := t.fixedFootings()
	above := func(box fixed.Box) {
		box.Max.Y, box.Min.Y = box.Min.Y, box.Min.Y-1
		footings = slices.AppendSeq(footings, systems.CellsUnder(box))
	}
	for a := range w.Actors(springboards) {
		above(a.Box())
	}
	for a := range w.Actors(ecs.NewQuery(components.Deck)) {
		above(a.Box())
		for _, top := range routeOf(a.Object()) {
			above(fixed.Standing(top, fixed.Vec{X: a.Stats.Size.Vec().X}))
		}
	}
	for a := range w.Actors(ecs.NewQuery(components.Wind)) {
		if a.Facing().Y < 0 {
			footings = slices.AppendSeq(footings, systems.CellsUnder(a.Box()))
		}
	}
	t.rise = t.spread(footings, nil, func(_, step nav.Point) int { return [...]int{upEffort, 1, far}[step.Y+1] })
	t.glide = t.spread(footings, nil, func(_, step nav.Point) int { return min(1, 1-step.Y) })
	return t
}

// routeOf returns points close together along an object's route, if it has one.
func routeOf(object *level.Object) (points []fixed.Vec) {
	if object == nil || len(object.Route) == 0 {
		return nil
	}
	corners := object.Route
	if object.Loops {
		corners = append(slices.Clone(corners), corners[0])
	}
	for i, corner := range corners[1:] {
		from := systems.Pixels(corners[i])
		way := systems.Pixels(corner).Sub(from)
		for along := fixed.Num(0); along <= way.Len(); along += systems.Tile / 2 {
			points = append(points, from.Add(way.WithLen(along)))
		}
	}
	return points
}

// fixedFootings are floors, spikes to bounce on, and the sides of shafts.
func (t *terrain) fixedFootings() (footings []nav.Point) {
	for y := -sky; y < t.level.Height; y++ {
		for x := range t.level.Width {
			if p := (nav.Point{X: x, Y: y}); t.at(x, y+1) != level.Open || t.inShaft(p, -1) || t.inShaft(p, 1) {
				footings = append(footings, p)
			}
		}
	}
	return footings
}

// inShaft reports whether a cell has a wall on one side, and one to kick off on the other.
func (t *terrain) inShaft(p nav.Point, side int) bool {
	if t.at(p.X+side, p.Y) != level.Solid {
		return false
	}
	for gap := 1; gap < shaftSpan; gap++ {
		if t.at(p.X-side*gap, p.Y) == level.Solid || t.at(p.X-side*gap, p.Y+2) == level.Solid {
			return true
		}
	}
	return false
}

func (t *terrain) at(x, y int) level.Cell {
	switch {
	case x < 0 || x >= t.level.Width, y < 0 && t.level.Cells[x] == level.Solid:
		return level.Solid
	case y < 0 || y >= t.level.Height:
		return level.Open
	}
	return t.level.Cells[y*t.level.Width+x]
}

// index numbers the cells that he fits in, and is -1 for any other.
func (t *terrain) index(p nav.Point) int {
	if p.Y < -sky || p.Y >= t.level.Height || systems.StopsWalking.Stops(t.at(p.X, p.Y)) || systems.StopsWalking.Stops(t.at(p.X, p.Y-1)) {
		return -1
	}
	return (p.Y+sky)*t.level.Width + p.X
}

var steps = [...]nav.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

// spread is the least cost from any source to each cell, round the boxes that are shut.
func (t *terrain) spread(sources []nav.Point, shut []fixed.Box, cost func(from, step nav.Point) int) []int {
	costs := slices.Repeat([]int{far}, (t.level.Height+sky)*t.level.Width)
	var open nav.Heap[nav.Point]
	visit := func(p nav.Point, total int) {
		if i := t.index(p); i >= 0 && total < costs[i] && !slices.ContainsFunc(shut, systems.CellBox(p).Overlaps) {
			costs[i] = total
			open.Push(p, total)
		}
	}
	for _, p := range sources {
		visit(p, 0)
	}
	for open.Len() > 0 {
		if p, total := open.Pop(); total == costs[t.index(p)] {
			for _, step := range steps {
				visit(nav.Point{X: p.X + step.X, Y: p.Y + step.Y}, total+cost(p, step))
			}
		}
	}
	return costs
}

// slope is the way to one place, in pixels from each cell.
type slope struct {
	*terrain
	costs []int
}

// slopeTo spreads out from an area, so each step is one that he takes backwards, into a cell.
func (t *terrain) slopeTo(area fixed.Box, shut []fixed.Box) slope {
	area.Max.Y += systems.Tile // his head will do
	return slope{t, t.spread(slices.Collect(systems.CellsUnder(area)), shut, func(into, back nav.Point) int {
		i := t.index(into)
		if t.at(into.X, into.Y) == level.Spikes || back.Y > 0 && t.rise[i] > mostRise || back.X != 0 && t.glide[i] > mostGlide {
			return unlikely * level.TileSize
		}
		return level.TileSize
	})}
}

func (s slope) cost(p nav.Point) int {
	if i := s.index(p); i >= 0 {
		return s.costs[i]
	}
	return far
}

func feetCell(feet fixed.Vec) nav.Point { return systems.CellAt(feet.Sub(fixed.V(0, 1))) }

// distance falls smoothly across a cell, towards the lower of its neighbours.
func (s slope) distance(feet fixed.Vec) int {
	p := feetCell(feet)
	side := s.cost(nav.Point{X: p.X - 1, Y: p.Y}) - s.cost(nav.Point{X: p.X + 1, Y: p.Y})
	return s.cost(p) - max(-1, min(1, side))*(feet.X-systems.CellBox(p).Centre().X).Floor()
}

// heading is the offset in cells to a point a little way down the slope.
func (s slope) heading(feet fixed.Vec) nav.Point {
	const lookAhead = 5
	from := feetCell(feet)
	p := from
	for range lookAhead {
		here := p
		for _, step := range steps {
			if next := (nav.Point{X: here.X + step.X, Y: here.Y + step.Y}); s.cost(next) < s.cost(p) {
				p = next
			}
		}
	}
	return nav.Point{X: p.X - from.X, Y: p.Y - from.Y}
}
