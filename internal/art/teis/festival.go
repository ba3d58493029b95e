package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

// chase is the number of frames in which colours run along a string of bulbs.
const chase = 4

// paintFestival makes what the town puts up as its bells come home.
func paintFestival(p *paint.Page) {
	const span = 120
	sag := func(x, depth int) int { return paint.Round(float64(depth) * math.Sin(math.Pi*float64(x)/span)) }
	p.AddFrames("bunting", 2, func(frame int) *paint.Layer {
		l := p.Layer(span, 18)
		for x := range span {
			l.Dot(x, sag(x, 9), '6')
			if left, y := float64(x), float64(sag(x, 9)+1); x%8 == 1 {
				l.Poly(paint.Points(left, y, left+6, y, left+2.5+float64((frame+x/8)%2), y+8), paint.Ramp("sy8Dn")[x/8%5])
			}
		}
		return l
	})
	p.AddFrames("light_string", chase, func(frame int) *paint.Layer {
		l := p.Layer(span, 18)
		for x := range span {
			l.Dot(x, sag(x, 12), '2')
		}
		for x := 3; x < span; x += 6 {
			bulb(l, x, sag(x, 12)+2, x/6+frame)
		}
		return l
	})
	p.AddFrames("light_arch", chase, func(frame int) *paint.Layer {
		l := p.Layer(84, 76)
		for ring, radius := range []float64{38, 32} {
			for i := range 21 {
				sin, cos := math.Sincos(math.Pi * float64(i) / 20)
				bulb(l, 41+paint.Round(radius*cos), 46-paint.Round(radius*sin*.8), i+frame+ring)
			}
			for y := 51; y < l.H; y += 5 {
				bulb(l, 41-int(radius), y, y+frame)
				bulb(l, 41+int(radius), y, y+frame)
			}
		}
		l.Stand("festive_star", 42, 17)
		return l
	})
	p.AddFrames("light_tree", chase, func(frame int) *paint.Layer {
		l := p.Layer(68, 128)
		l.Poly(paint.Points(2, 124, 34, 12, 66, 124), 'k')
		l.Poly(paint.Points(2, 124, 34, 12, 38, 124), 'l')
		l.DressedStone(0, 122, l.W, 6, paint.Ramp("srq"))
		for y := 20; y < 120; y += 6 {
			half := (y - 12) * 2 / 7
			for x := -half; x < half; x += 5 {
				bulb(l, 34+x, y+2-x*x/(half*6+1)/2, y/6+frame)
			}
		}
		l.Stand("festive_star", 34, 17)
		return l
	})
}

// bulb takes the colour of its place in the string.
func bulb(l *paint.Layer, x, y, place int) {
	colours := paint.Ramp([]string{"tU", "yz", "pu", "DE"}[place%chase])
	l.Oval(float64(x)+1, float64(y)+1, 3, 3, paint.Alpha(colours[0], .22))
	l.Rect(x, y, 2, 2, colours[0])
	l.Dot(x, y, colours[1])
}
