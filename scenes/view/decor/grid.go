package decor

import (
	"cmp"
	"image"
	"slices"

	"threeroads/internal/gfx"
)

// cellShift makes the grid's cells 64 pixels wide and high.
const cellShift = 6

// placed is an item in one copy of a map that may repeat.
type placed[T any] struct {
	item  *T
	index int32
	shift image.Point // from the map to that copy
}

// grid finds the items near the screen in time that does not grow with the map.
type grid[T any] struct {
	items  []T
	bounds image.Rectangle // of all the items, in pixels
	span   image.Rectangle // the same in cells
	cells  [][]int32
	period int // pixels after which the map repeats, or 0

	window image.Rectangle // the cells that found was gathered for
	found  []placed[T]
}

func newGrid[T any](items []T, period int, boxOf func(*T) image.Rectangle) grid[T] {
	g := grid[T]{items: items, period: period}
	for i := range items {
		g.bounds = g.bounds.Union(boxOf(&items[i]))
	}
	g.span = cellsUnder(g.bounds)
	g.cells = make([][]int32, g.span.Dx()*g.span.Dy())
	for i := range items {
		g.eachCell(boxOf(&items[i]), func(cell *[]int32) { *cell = append(*cell, int32(i)) })
	}
	return g
}

func cellsUnder(box image.Rectangle) image.Rectangle {
	if box.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(box.Min.X>>cellShift, box.Min.Y>>cellShift, (box.Max.X-1)>>cellShift+1, (box.Max.Y-1)>>cellShift+1)
}

func (g *grid[T]) eachCell(box image.Rectangle, visit func(*[]int32)) {
	cells := cellsUnder(box).Intersect(g.span).Sub(g.span.Min)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			visit(&g.cells[y*g.span.Dx()+x])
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
	g.eachCell(view.Sub(image.Pt(shift, 0)), func(cell *[]int32) {
		for _, index := range *cell {
			g.found = append(g.found, placed[T]{&g.items[index], index, image.Pt(shift, 0)})
		}
	})
}
