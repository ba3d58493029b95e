package ruin

import (
	"math"

	"threeroads/internal/art/paint"
)

// PaintThorns paints the deepest of the catacombs, where briars have grown over a green marsh.
func PaintThorns(p *paint.Page) {
	marsh := relit("0klmnpu")
	p.Add("thorns_depths", depths(p).With(marsh))
	p.Add("thorns_cavern", cavern(p).With(marsh))
	p.Add("thorns_briars_far", briars(p, 760, 4, paint.Mix('l', 'm', .25), 'm'))
	p.Add("thorns_briars_near", briars(p, 980, 7, 'k', 'l'))

	mossy := tones{dark: paint.Mix('0', 'k', .5), body: paint.Mix('k', '1', .4), lit: 'l', top: 'm', left: 'm', mist: 'l'}
	p.Add("thorns_vault", vault(p, mossy))
}

// briars is a thicket of arching stems, as thick at the root as girth.
func briars(p *paint.Page, width int, girth float64, body, mist paint.Color) *paint.Layer {
	const top = 70
	strip, rnd := p.Strip(width, screenH), paint.NewRand(width)
	for root := 0.0; root < float64(width); root += girth * rnd.Float(5, 13) {
		length, lean := rnd.Int(130, 250), rnd.Float(-.35, .35)
		stem{length, girth, lean, paint.Choose(rnd, -1., 1) * rnd.Float(.03, .055)}.grow(strip, root, screenH, body)
	}
	strip.Rim(mist, paint.Top)
	strip.Rect(0, screenH-16, width, 16, body)
	strip.Fade(190, screenH, mist, .7)
	return rowsFrom(strip, top)
}

// wallBriar climbs the wall behind the playfield.
func wallBriar(p *paint.Page) *paint.Layer {
	l := p.Layer(96, 72)
	for i, s := range [...]stem{{84, 1.2, -.3, -.11}, {112, 1.8, -.1, .085}, {54, 1, .5, .16}} {
		s.grow(l, float64(42+4*i), float64(l.H), 'k')
	}
	l.Rim(paint.Mix('l', 'm', .5), paint.Top)
	return l
}

// stem is one thorny shoot, which tapers and curls towards its tip.
type stem struct {
	length int
	girth  float64 // pixels that it is thicker by at the root, to each side
	lean   float64 // radians from upright, at the root
	curl   float64
}

func (s stem) grow(l *paint.Layer, x, y float64, c paint.Color) {
	angle := s.lean
	for step := range s.length {
		grown := float64(step) / float64(s.length)
		angle += s.curl * grown * grown * 1.6
		x, y = x+math.Sin(angle), y-math.Cos(angle)
		r := 1 + s.girth*(1-grown)
		l.Oval(x, y, r, r, c)
		if step%11 == 0 {
			side := float64(step/11%2*2-1) * (r*1.6 + 4)
			alongX, alongY := math.Sin(angle)*(r*.6+2), -math.Cos(angle)*(r*.6+2)
			l.Poly(paint.Points(x-alongX, y-alongY, x+alongX, y+alongY, x+math.Cos(angle)*side, y+math.Sin(angle)*side), c)
		}
	}
}
