package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

// paintMosaic makes the compass rose that is set into the market square, and the sheen of wet stone.
func paintMosaic(p *paint.Page) {
	const cx, cy, squash = 112, 72, .62
	l := p.Layer(2*cx, 2*cy)
	for at, d := range paint.InOval(cx, cy, 110, 110*squash) {
		turn := math.Atan2(float64(at.Y-cy)/squash, float64(at.X-cx)) / math.Pi * 24
		course, along := math.Modf(d * 11)
		stone, across := math.Modf(turn + 24 + course/2)
		c := paint.Mix('i', '5', .2+.3*float64(int(stone+course)%2))
		switch {
		case along < .14 || across < .05/d:
			c = 'h'
		case course == 10:
			c = paint.Mix('j', 'i', .4)
		case course == 9:
			c = paint.Mix(paint.Ramp("cV")[int(stone)%2], 'h', .35)
		}
		l.Dot(at.X, at.Y, c)
	}
	for _, point := range []float64{1, 3, 5, 7, 0, 2, 4, 6} {
		reach := 88 - 22*math.Mod(point, 2)
		corner := func(eighths, r float64) paint.Point {
			sin, cos := math.Sincos(eighths * math.Pi / 4)
			return paint.Point{X: cx + cos*r, Y: cy + sin*r*squash}
		}
		l.Poly([]paint.Point{{X: cx, Y: cy}, corner(point-.6, 34), corner(point, reach)}, paint.Mix('j', 'e', .3))
		l.Poly([]paint.Point{{X: cx, Y: cy}, corner(point+.6, 34), corner(point, reach)}, paint.Mix('c', 'g', .5))
	}
	p.Add("teis_compass", l)

	p.AddFrames("streets_sheen", 3, func(i int) *paint.Layer {
		l, rnd := p.Layer(3*tile, 2*tile), paint.NewRand(i+20)
		for range 7 { // whole stones, wetter or drier than their neighbours
			l.Rect(rnd.Int(0, 4)*8, rnd.Int(0, 3)*8, 15, 7, paint.Alpha(paint.Ramp("26h")[i], .13))
		}
		return l
	})
}
