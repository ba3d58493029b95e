// Package grid is the arithmetic of square cells.
package grid

import (
	"image"
	"iter"
)

// Cells yields the cells of a rectangle, row by row.
func Cells(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Steps is the distance between cells, for one who takes no diagonals.
func Steps(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// FloorDiv divides by a positive size and rounds down, so that the pixel just left of a grid is in cell -1 and not 0.
func FloorDiv(n, size int) int {
	if n < 0 {
		n -= size - 1
	}
	return n / size
}
