package paint

import (
	"image"
	"iter"
	"math"
	"slices"
)

// Point is a position in pixels.
type Point struct{ X, Y float64 }

// Points pairs up x, y, x, y...
func Points(xy ...float64) []Point {
	points := make([]Point, 0, len(xy)/2)
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, Point{pair[0], pair[1]})
	}
	return points
}

// Round is the nearest whole number.
func Round(v float64) int { return floor(v + .5) }

func floor(v float64) int { return int(math.Floor(v)) }

// Band rounds t to a whole step for the pixel at x, y. The steps are flat, and
// dithered along their seams; soft, 0 to 1, is the share of a step that is seam.
func Band(t float64, x, y int, soft float64) int {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return Round(t + ((bayer[y&3][x&3]+.5)/16-.5)*soft)
}

// InOval yields each pixel of an ellipse and its distance from the centre, 0 to 1.
func InOval(cx, cy, rx, ry float64) iter.Seq2[image.Point, float64] {
	return func(yield func(image.Point, float64) bool) {
		for y := floor(cy - ry); y <= floor(cy+ry)+1; y++ {
			for x := floor(cx - rx); x <= floor(cx+rx)+1; x++ {
				u, v := (float64(x)-cx)/rx, (float64(y)-cy)/ry
				if d := math.Sqrt(u*u + v*v); d < 1 && !yield(image.Pt(x, y), d) {
					return
				}
			}
		}
	}
}

// InPoly yields each pixel of a polygon.
func InPoly(points []Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		top, bottom := points[0].Y, points[0].Y
		for _, p := range points {
			top, bottom = min(top, p.Y), max(bottom, p.Y)
		}
		for y := floor(top); y <= floor(bottom); y++ {
			for span := range slices.Chunk(crossings(points, float64(y)+.5), 2) {
				for x := span[0]; x < span[1]; x++ {
					if !yield(image.Pt(x, y)) {
						return
					}
				}
			}
		}
	}
}

// crossings lists, left to right, where a polygon's edges cross the height y.
func crossings(points []Point, y float64) []int {
	var xs []int
	for i, a := range points {
		if b := points[(i+1)%len(points)]; (a.Y <= y) != (b.Y <= y) {
			xs = append(xs, Round(a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y)))
		}
	}
	slices.Sort(xs)
	return xs
}
