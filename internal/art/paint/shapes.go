package paint

import "math"

// Fill paints the whole layer.
func (l *Layer) Fill(c Color) { l.Rect(0, 0, l.W, l.H, c) }

// Rect paints a box.
func (l *Layer) Rect(x, y, w, h int, c Color) {
	for j := range h {
		for i := range w {
			l.Dot(x+i, y+j, c)
		}
	}
}

// ShadeRect is Rect that stays inside what is already painted.
func (l *Layer) ShadeRect(x, y, w, h int, c Color) {
	for j := range h {
		for i := range w {
			l.Shade(x+i, y+j, c)
		}
	}
}

// Oval paints an ellipse by its centre and radii.
func (l *Layer) Oval(cx, cy, rx, ry float64, c Color) {
	for p := range InOval(cx, cy, rx, ry) {
		l.Dot(p.X, p.Y, c)
	}
}

// Poly paints a polygon.
func (l *Layer) Poly(points []Point, c Color) {
	for p := range InPoly(points) {
		l.Dot(p.X, p.Y, c)
	}
}

// ShadePoly is Poly that stays inside what is already painted.
func (l *Layer) ShadePoly(points []Point, c Color) {
	for p := range InPoly(points) {
		l.Shade(p.X, p.Y, c)
	}
}

// Line paints a line one pixel wide, both ends included.
func (l *Layer) Line(x0, y0, x1, y1 float64, c Color) {
	steps := int(max(math.Abs(x1-x0), math.Abs(y1-y0), 1))
	for i := range steps + 1 {
		t := float64(i) / float64(steps)
		l.Dot(Round(x0+(x1-x0)*t), Round(y0+(y1-y0)*t), c)
	}
}

// Arch paints a doorway half pixels to each side of cx. A point of 1 is round; 1.5 is Gothic.
func (l *Layer) Arch(cx, top, half, bottom int, point float64, c Color) {
	radius := float64(half) * point
	offset := radius - float64(half)
	rise := math.Sqrt(radius*radius - offset*offset)
	for y := top; y < bottom; y++ {
		up := max(0, rise-float64(y-top)-.5)
		w := Round(math.Sqrt(radius*radius-up*up) - offset)
		l.Rect(cx-w, y, 2*w, 1, c)
	}
}

// DressedStone paints a cut block. The ramp is its lit edge, its face and its shadow.
func (l *Layer) DressedStone(x, y, w, h int, ramp []Color) {
	l.Rect(x, y, w, h, ramp[2])
	l.Rect(x, y, w-1, h-1, ramp[0])
	l.Rect(x+1, y+1, w-2, h-2, ramp[1])
}
