package paint

import (
	"image"
	"image/color"
	"math"
)

// Side is a set of a shape's edges.
type Side uint8

// The sides combine with |.
const (
	Left Side = 1 << iota
	Top
	Right
	Bottom
)

// Rim recolours the given edges of what is painted. The layer's own border is not an edge.
func (l *Layer) Rim(c Color, sides Side) {
	open := func(side Side, x, y int) bool {
		return sides&side != 0 && image.Pt(l.column(x), y).In(l.pixels.Rect) && !l.Has(x, y)
	}
	for x, y := range l.Painted() {
		if open(Left, x-1, y) || open(Top, x, y-1) || open(Right, x+1, y) || open(Bottom, x, y+1) {
			l.Shade(x, y, c)
		}
	}
}

// Outline paints the empty pixels that touch what is painted side-on.
func (l *Layer) Outline(c Color) {
	edge := l.Blank()
	for x, y := range l.Painted() {
		for _, p := range [...]image.Point{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
			if !l.Has(p.X, p.Y) {
				edge.set(p.X, p.Y, c.NRGBA())
			}
		}
	}
	l.Draw(edge, 0, 0)
}

// Gradient paints the rows from top to bottom in the ramp's flat bands.
func (l *Layer) Gradient(top, bottom int, ramp []Color) {
	for y := top; y < bottom; y++ {
		t := float64((y-top)*(len(ramp)-1)) / float64(bottom-top)
		for x := range l.W {
			l.Dot(x, y, ramp[Band(t, x, y, .6)])
		}
	}
}

// Fade is mist or depth: over what is painted, c grows in five steps from nothing at top to a at bottom.
func (l *Layer) Fade(top, bottom int, c Color, a float64) {
	const steps = 5
	for x, y := range l.Painted() {
		if y > top {
			t := min(1, float64(y-top)/float64(bottom-top))
			l.Shade(x, y, Alpha(c, float64(Band(t*steps, x, y, .6))/steps*a))
		}
	}
}

// Add brightens a painted pixel by k times c.
func (l *Layer) Add(x, y int, c Color, k float64) {
	if p, q := l.get(x, y), c.NRGBA(); p.A != 0 {
		sum := func(a, b uint8) uint8 { return channel(float64(a) + float64(b)*k) }
		l.set(x, y, color.NRGBA{sum(p.R, q.R), sum(p.G, q.G), sum(p.B, q.B), p.A})
	}
}

// Falloff is a stepped light's strength, 0 to 1, at the pixel p, d of the way to its edge.
func Falloff(p image.Point, d float64, steps int) float64 {
	return math.Pow(float64(Band((1-d)*float64(steps), p.X, p.Y, .35))/float64(steps), 1.4)
}

// Glow adds a pool of light, k times c at its centre, to what is painted. Six steps suit most.
func (l *Layer) Glow(cx, cy, rx, ry float64, c Color, k float64, steps int) {
	for p, d := range InOval(cx, cy, rx, ry) {
		l.Add(p.X, p.Y, c, k*Falloff(p, d, steps))
	}
}

// Beam adds a shaft of light to what is painted. It is brightest along the
// quad's first edge and gone at the opposite one.
func (l *Layer) Beam(quad []Point, c Color, k float64) {
	const steps = 6
	from := Point{(quad[0].X + quad[1].X) / 2, (quad[0].Y + quad[1].Y) / 2}
	dx, dy := (quad[2].X+quad[3].X)/2-from.X, (quad[2].Y+quad[3].Y)/2-from.Y
	for p := range InPoly(quad) {
		t := ((float64(p.X)-from.X)*dx + (float64(p.Y)-from.Y)*dy) / (dx*dx + dy*dy)
		l.Add(p.X, p.Y, c, k*float64(max(0, Band((1-t)*steps, p.X, p.Y, .35)))/steps)
	}
}
