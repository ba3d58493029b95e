package teis

import "threeroads/internal/art/paint"

// paintDistance makes what is seen over the roofs.
func paintDistance(p *paint.Page) {
	ridge, crest := p.Layer(484, 96), paint.Points(0, 36, 70, 16, 150, 34, 240, 22, 330, 40, 410, 20, 484, 36)
	ridge.Ridge(crest, ridge.H, '3', paint.Mix('3', '4', .4), .06, 2)
	ridge.Fade(30, 80, '4', .6)
	p.Add("teis_ridge", ridge)

	mount := woodedHill(p, 360, 112, paint.Points(0, 100, 60, 56, 136, 28, 180, 8, 224, 28, 290, 52, 360, 104), 180)
	p.Add("teis_mount", mount)
	p.Add("teis_rooftops", rooftops(p))
	p.Add("teis_bay", bay(p))

	sky := p.Strip(480, 120)
	sky.Gradient(0, sky.H, paint.BlendRamp("1APQRSTU"))
	rnd := paint.NewRand(4)
	for range 60 {
		sky.Dot(rnd.Int(0, sky.W), rnd.Int(0, 56), paint.Alpha('8', rnd.Float(.3, 1)))
	}
	p.Add("teis_clear_sky", sky)
}

// rooftops are the streets further up the hill, paler as they recede.
func rooftops(p *paint.Page) *paint.Layer {
	l, rnd := p.Layer(248, 84), paint.NewRand(6)
	for row, haze := range []float64{.72, .55} {
		for x := row * 5; x < l.W-30; {
			w, top := rnd.Int(20, 30), 10+row*22+rnd.Int(0, 14)
			l.Rect(x, top, w, l.H, paint.Mix(paint.Choose(rnd, paint.Ramp("h54")...), '2', haze))
			l.Rect(x+w-3, top, 3, l.H, paint.Alpha('1', .2))
			left, right, y := float64(x-1), float64(x+w+1), float64(top)
			l.Rect(x+5, top-10, 3, 5, '2')
			l.Poly(paint.Points(left, y, left+5, y-7, right-5, y-7, right, y), paint.Mix('c', '2', haze))
			for wy := top + 4; wy < top+30; wy += 9 {
				for wx := x + 3; wx < x+w-5; wx += 6 {
					l.Rect(wx, wy, 3, 4, paint.Choose(rnd, '2', '2', '2', paint.Mix('y', '3', haze-.3)))
				}
			}
			x += w + rnd.Int(0, 4)
		}
	}
	return l
}

// bay is the mouth of the estuary: its islands, mussel rafts and shipyard.
func bay(p *paint.Page) *paint.Layer {
	const horizon = 36
	l, rnd := p.Layer(560, 84), paint.NewRand(3)
	lit := paint.Mix('4', '5', .35)
	l.Ridge(paint.Points(0, 20, 70, 12, 150, 26, 215, 36), horizon, '4', lit, .08, 1)
	l.Ridge(paint.Points(240, 36, 268, 16, 290, 28, 312, 22, 336, 36, 350, 36, 372, 23, 398, 36), horizon, '4', lit, .1, 2)
	l.Ridge(paint.Points(430, 36, 490, 18, 560, 24), horizon, '4', lit, .08, 3)
	l.Gradient(horizon, l.H, []paint.Color{paint.Mix('5', 'U', .5), paint.Mix('5', 'T', .3), '5', '4', paint.Mix('4', 'V', .5)})
	for range 200 {
		l.ShadeRect(rnd.Int(0, l.W), rnd.Int(horizon+1, l.H), rnd.Int(4, 12), 1, paint.Alpha(paint.Choose[paint.Color](rnd, 'U', '4'), .5))
	}
	for range 30 { // lit windows on both shores
		l.Dot((rnd.Int(0, 290)+460)%l.W, rnd.Int(horizon-5, horizon-1), paint.Alpha('z', .7))
	}
	for i := range 12 {
		x, y := 210+i%4*44+i/4*13, horizon+10+i/4*10
		l.Rect(x, y, 10+i/4*3, 2, '3')
		l.Rect(x+3, y-2, 3, 2, '3')
	}
	crane(l, 470, 6, horizon+10)
	crane(l, 497, 16, horizon+10)
	l.Rect(452, horizon+8, 108, 3, '2')
	return l
}
