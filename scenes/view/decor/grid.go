package decor

import (
	"cmp"
	"image"
	"slices"

	"threeroads/internal/gfx"
)

const (
	cellShift  = 6    // makes the grid's cells 64 pixels wide and high
	usualFound = 4096 // more items than a screen has in one layer
)

// placed is an item in one copy of a map that may repeat.
type placed[T any] struct {
	item  *T
	index int32
	shift image.Point // from the map to that copy
}

// grid finds the items near the screen in time that does not grow with the map.
type grid[T any] struct {
	items   []T
	bounds  image.Rectangle // of all the items, in pixels
	span    image.Rectangle // the same in cells
	entries []int32         // the items that touch each cell, cell after cell
	starts  []int32         // where each cell's entries begin, and the last one's end
	period  int             // pixels after which the map repeats, or 0

	window image.Rectangle // the cells that found was gathered for
	found  []placed[T]
}

func newGrid[T any](items []T, period int, boxOf func(*T) image.Rectangle) (g grid[T]) {
	g.fill(items, period, boxOf)
	return g
}

// fill replaces the items, and reuses the grid's memory.
func (g *grid[T]) fill(items []T, period int, boxOf func(*T) image.Rectangle) {
	g.items, g.period, g.bounds, g.window = items, period, image.Rectangle{}, image.Rectangle{}
	for i := range items {
		g.bounds = g.bounds.Union(boxOf(&items[i]))
	}
	g.span = cellsUnder(g.bounds)
	cells := g.span.Dx() * g.span.Dy()
	g.starts = slices.Grow(g.starts[:0], cells+1)[:cells+1]
	clear(g.starts)
	for i := range items {
		g.eachCell(boxOf(&items[i]), func(cell int) { g.starts[cell]++ })
	}
	for cell := range cells {
		g.starts[cell+1] += g.starts[cell] // its end for now: placing its entries counts it down
	}
	g.entries = slices.Grow(g.entries[:0], int(g.starts[cells]))[:g.starts[cells]]
	for i := range items {
		g.eachCell(boxOf(&items[i]), func(cell int) {
			g.starts[cell]--
			g.entries[g.starts[cell]] = int32(i)
		})
	}
	g.found = slices.Grow(g.found[:0], min(cap(g.entries), usualFound))
}

func cellsUnder(box image.Rectangle) image.Rectangle {
	if box.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(box.Min.X>>cellShift, box.Min.Y>>cellShift, (box.Max.X-1)>>cellShift+1, (box.Max.Y-1)>>cellShift+1)
}

func (g *grid[T]) eachCell(box image.Rectangle, visit func(cell int)) {
	cells := cellsUnder(box).Intersect(g.span).Sub(g.span.Min)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			visit(y*g.span.Dx() + x)
		}
	}
}

// near returns at least the items that touch a view, in the order they were given. The next call reuses the slice.
func (g *grid[T]) near(view image.Rectangle) []placed[T] {
	window := cellsUnder(view)
	if window == g.window {
		return g.found
	}
	g.window, g.found = window, g.found[:0]
	view = image.Rectangle{Min: window.Min.Mul(1 << cellShift), Max: window.Max.Mul(1 << cellShift)}
	if g.period == 0 {
		g.gather(view, 0)
	} else {
		first := view.Min.X - g.bounds.Max.X
		for shift := first - gfx.Wrap(first, g.period); shift+g.bounds.Min.X < view.Max.X; shift += g.period {
			g.gather(view, shift)
		}
	}
	slices.SortFunc(g.found, func(a, b placed[T]) int { return cmp.Or(int(a.index-b.index), a.shift.X-b.shift.X) })
	g.found = slices.Compact(g.found) // an item is in every cell that it touches
	return g.found
}

func (g *grid[T]) gather(view image.Rectangle, shift int) {
	g.eachCell(view.Sub(image.Pt(shift, 0)), func(cell int) {
		for _, index := range g.entries[g.starts[cell]:g.starts[cell+1]] {
			g.found = append(g.found, placed[T]{&g.items[index], index, image.Pt(shift, 0)})
		}
	})
}
