package edit

import (
	"image"

	"threeroads/internal/grid"
	"threeroads/internal/level"
)

// CellAt returns the cell that a pixel is in, beyond the map too.
func CellAt(pixel image.Point) image.Point {
	return image.Pt(grid.FloorDiv(pixel.X, level.TileSize), grid.FloorDiv(pixel.Y, level.TileSize))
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
