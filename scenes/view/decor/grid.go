package decor

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
)

const (
	cellShift  = 6    // makes the grid's cells 64 pixels wide and high
	indexShift = 32   // of an item's index, in a key
	usualFound = 4096 // more items than a screen has in one layer
)

// placed is an item in one copy of a map that may repeat.
type placed[T any] struct {
	item  *T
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
	keys   []uint64 // of what is found: its index, then its copy of the map. Integers sort several times as fast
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
	g.keys = slices.Grow(g.keys[:0], cap(g.found))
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
	g.window, g.found, g.keys = window, g.found[:0], g.keys[:0]
	view = image.Rectangle{Min: window.Min.Mul(1 << cellShift), Max: window.Max.Mul(1 << cellShift)}
	first := 0 // the shift of the leftmost copy
	if g.period == 0 {
		g.gather(view, 0)
	} else {
		first = view.Min.X - g.bounds.Max.X
		first -= gfx.Wrap(first, g.period)
		for number, shift := 0, first; shift+g.bounds.Min.X < view.Max.X; number, shift = number+1, shift+g.period {
			g.gather(view.Sub(image.Pt(shift, 0)), number)
		}
	}
	slices.Sort(g.keys)
	for _, key := range slices.Compact(g.keys) { // an item is in every cell that it touches
		g.found = append(g.found, placed[T]{&g.items[key>>indexShift], image.Pt(first+int(uint32(key))*g.period, 0)})
	}
	return g.found
}

// gather notes the items in a part of the map, for one of its copies.
func (g *grid[T]) gather(part image.Rectangle, number int) {
	g.eachCell(part, func(cell int) {
		for _, index := range g.entries[g.starts[cell]:g.starts[cell+1]] {
			g.keys = append(g.keys, uint64(index)<<indexShift|uint64(number))
		}
	})
}
