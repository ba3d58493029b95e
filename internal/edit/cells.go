package edit

import (
	"image"
	"iter"
	"math"

	"threeroads/internal/level"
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

// CellAt returns the cell that a pixel is in, beyond the map too.
func CellAt(pixel image.Point) image.Point {
	floor := func(n int) int { return int(math.Floor(float64(n) / level.TileSize)) }
	return image.Pt(floor(pixel.X), floor(pixel.Y))
}

// Span returns the rectangle that has two cells at its corners.
func Span(a, b image.Point) image.Rectangle {
	area := image.Rectangle{Min: a, Max: b}.Canon()
	area.Max = area.Max.Add(image.Pt(1, 1))
	return area
}

// Pixels returns the pixels of a rectangle of cells.
func Pixels(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(level.TileSize), Max: cells.Max.Mul(level.TileSize)}
}

// Clamp returns the nearest point that is in a rectangle.
func Clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(p.X, r.Max.X-1)), max(r.Min.Y, min(p.Y, r.Max.Y-1)))
}
