package common

import (
	"strconv"

	"threeroads/internal/art/paint"
)

// paintLights makes white shapes for the game to tint. Their strength is in their alpha.
func paintLights(p *paint.Page) {
	// Each size is painted apart, because stretching a glow would stretch its dither.
	for _, radius := range []int{4, 8, 12, 16, 24, 32, 48, 64, 96, 128} {
		p.Add("glow_r"+strconv.Itoa(radius), glow(p, radius))
	}
	p.Add("beam", beam(p))
}

func glow(p *paint.Page, radius int) *paint.Layer {
	l, r, steps := p.Layer(2*radius, 2*radius), float64(radius), min(6, radius/4+1)
	for at, d := range paint.InOval(r-.5, r-.5, r, r) {
		l.Dot(at.X, at.Y, paint.Alpha(paint.White, paint.Falloff(at, d, steps)))
	}
	return l
}

// beam spreads to the right from a lamp at the middle of its left edge.
func beam(p *paint.Page) *paint.Layer {
	const w, h, steps = 104, 28, 6
	l := p.Layer(w, h)
	for at := range paint.InPoly(paint.Points(0, h/2-3, 0, h/2+3, w, h, w, 0)) {
		step := paint.Band(float64(w-at.X)/w*steps, at.X, at.Y, .35)
		l.Dot(at.X, at.Y, paint.Alpha(paint.White, float64(step)/steps))
	}
	return l
}
