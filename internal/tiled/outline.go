package tiled

import (
	"cmp"
	"math"
	"strings"
)

// Corner returns the top left of a tile object before it is turned, from its
// position. That is the part of it that its tileset names: "top", "bottomright" and so on.
func (t *Tileset) Corner(size Point) Point {
	alignment := cmp.Or(strings.TrimPrefix(t.ObjectAlignment, "unspecified"), "bottomleft")
	back := func(length float64, start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return -length
		}
		return float64(-length / 2) // converted so as not to be fused with a later sum
	}
	return Point{back(size.X, "left", "right"), back(size.Y, "top", "bottom")}
}

// Turned returns the point turned clockwise about zero. Every machine gets the
// same result: the sine is rounded, and the conversions keep a processor from fusing the steps.
func (p Point) Turned(degrees float64) Point {
	if degrees == 0 {
		return p
	}
	const steps = 1 << 24
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	sin, cos = math.Round(sin*steps)/steps, math.Round(cos*steps)/steps
	return Point{float64(p.X*cos) - float64(p.Y*sin), float64(p.X*sin) + float64(p.Y*cos)}
}

// TurnedSize returns the size of the upright box round a box of this size once that is turned.
func (p Point) TurnedSize(degrees float64) Point {
	a, b := p.Turned(degrees), Point{p.X, -p.Y}.Turned(degrees)
	return Point{max(math.Abs(a.X), math.Abs(b.X)), max(math.Abs(a.Y), math.Abs(b.Y))}
}
