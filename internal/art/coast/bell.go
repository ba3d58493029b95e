package coast

import "threeroads/internal/art/paint"

// greatBell paints the goal: the bell of Teis swinging in a roofed frame, high enough to run under.
func greatBell(p *paint.Page) {
	swings := []float64{0, .14, .22, .14, 0, -.14, -.22, -.14}
	p.AddFrames("coast_bell", len(swings), func(i int) *paint.Layer {
		l := bellFrame(p)
		l.Draw(bell(l.Blank(), swings[i]), 0, 0)
		return l
	})
}

func bellFrame(p *paint.Page) *paint.Layer {
	l, timber := p.Layer(80, 96), paint.Ramp("edb")
	for thick := range 3 {
		l.Line(12, float64(36+thick), 24, float64(22+thick), 'c')
		l.Line(67, float64(36+thick), 55, float64(22+thick), 'c')
	}
	for _, x := range []int{8, 66} {
		l.DressedStone(x, 16, 6, 72, timber)
		l.DressedStone(x-3, 86, 12, 10, paint.Ramp("7jh"))
		for y := 44; y < 80; y += 6 { // ribbons
			l.Line(float64(x), float64(y+2), float64(x+5), float64(y), 's')
			l.Line(float64(x), float64(y+3), float64(x+5), float64(y+1), '8')
		}
	}
	l.DressedStone(4, 17, 72, 6, timber)
	for y := 5; y < 17; y++ {
		half := 14 + (y-5)*9/4
		for x := -half; x < half; x++ {
			l.Dot(40+x, y, paint.Ramp("Uttsr")[min(4, (x+40+y/4*2)%4+y%4/3*2)])
		}
	}
	l.Rect(25, 3, 30, 2, 'j')
	l.Outline('a')
	return l
}

// bell paints the bell on l, each row slid sideways by swing pixels more than the last.
func bell(l *paint.Layer, swing float64) *paint.Layer {
	const top = 26
	halves := []int{4, 7, 8, 9, 10, 10, 10, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 14, 15, 16, 17, 18, 18, 17}
	bronze := paint.Ramp("oyz8zyyyyoooocc")
	l.Oval(39.5-swing*16, float64(top+len(halves)+1), 3, 3, 'c')
	l.Rect(37, top-3, 6, 3, 'h')
	for y, half := range halves {
		for x := range 2 * half {
			c := bronze[x*len(bronze)/(2*half)]
			if y == 5 || y == 18 || y == 22 || y == 25 || y == 7 && x%3 == 0 {
				c = paint.Mix(c, 'b', .45)
			}
			l.Dot(40-half+x+paint.Round(swing*float64(y)), top+y, c)
		}
	}
	l.Outline('a')
	return l
}
