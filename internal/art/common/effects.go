package common

import (
	"math"

	"threeroads/internal/art/paint"
)

func paintEffects(p *paint.Page) {
	p.AddFrames("puff", 5, func(i int) *paint.Layer { return puff(p, i) })
	p.AddFrames("poof", 6, func(i int) *paint.Layer { return poof(p, i) })
	p.AddFrames("slash", 4, func(i int) *paint.Layer { return slash(p, i) })
	p.AddFrames("rain_ring", 4, func(i int) *paint.Layer { return rainRing(p, i) })
}

// smokeBall paints a ball lit from the top left.
func smokeBall(l *paint.Layer, x, y, r float64) {
	ball := l.Blank()
	ball.Oval(x, y, r, r, '6')
	for i, c := range paint.Ramp("78") {
		shift := r * .22 * float64(i+1)
		for at := range paint.InOval(x-shift, y-shift, r-shift*.6, r-shift*.6) {
			ball.Shade(at.X, at.Y, c)
		}
	}
	l.Draw(ball, 0, 0)
}

// puff swells, then is eaten away from below.
func puff(p *paint.Page, frame int) *paint.Layer {
	l := p.Layer(10, 10)
	smokeBall(l, 4.5, 4.5, []float64{2.2, 3.6, 4.4, 4.4, 3.6}[frame])
	if bite := []float64{0, 0, 2.4, 4, 4.4}[frame]; bite > 0 {
		l.Oval(6, 6.5, bite, bite, paint.Erase)
	}
	return l
}

// poof is a death: a flash, then a ring of smoke that flies apart and shrinks.
func poof(p *paint.Page, frame int) *paint.Layer {
	const centre, balls = 15.5, 7
	l := p.Layer(32, 32)
	if frame == 0 {
		l.Oval(centre, centre, 7.2, 7.2, '8')
		return l
	}
	reach, size := []float64{5, 8, 10.5, 12, 13}[frame-1], []float64{5, 4.6, 3.6, 2.4, 1.3}[frame-1]
	for i := range balls {
		sin, cos := math.Sincos(float64(i)*2*math.Pi/balls + .4)
		smokeBall(l, centre+cos*reach, centre+sin*reach*.9-float64(frame)*.4, size*(1-float64(i%2)*.2))
	}
	if frame == 1 {
		smokeBall(l, centre, centre, 6)
	}
	return l
}

// slash sweeps slash_arc from top to bottom: its start, all of it, then a thinning tail.
func slash(p *paint.Page, frame int) *paint.Layer {
	arc, whole := p.Sprite("slash_arc"), p.Sprite("slash_arc")
	switch frame {
	case 0:
		arc.Mask(func(_, y int) bool { return y < 12 })
	case 2:
		arc.Mask(func(x, y int) bool { return y > 7 && whole.Has(x-min(3, (30-y)/5), y) })
	case 3:
		arc.Mask(func(x, y int) bool { return y > 15 && !whole.Has(x+2, y) })
		return arc.With(paint.Swap("8E", "DD"))
	}
	return arc
}

func rainRing(p *paint.Page, frame int) *paint.Layer {
	l, grown := p.Layer(11, 5), float64(frame)
	for at, d := range paint.InOval(5, 2, 1.6+grown*1.25, 1.1+grown*.4) {
		if d > .58 {
			l.Dot(at.X, at.Y, paint.Alpha(paint.White, 1-grown*.2))
		}
	}
	return l
}
