package teis

import "threeroads/internal/art/paint"

// paintSky makes the last light of a wet day, and two decks of cloud that drift across it.
func paintSky(p *paint.Page) {
	sky := p.Strip(32, 120)
	sky.Gradient(0, sky.H, append(paint.BlendRamp("12345"), paint.Mix('5', 'T', .5), paint.Mix('T', 'U', .5)))
	p.Add("teis_sky", sky)

	type cloud struct {
		x, y, w   float64
		body, lit paint.Color
	}
	deck := func(name string, h int, clouds ...cloud) {
		strip := p.Strip(480, h)
		for i, c := range clouds {
			strip.Stratus(c.x, c.y, c.w, c.body, paint.Mix(c.lit, c.body, .25), h+i)
		}
		p.Add(name, strip)
	}
	deck("teis_clouds_far", 46, cloud{410, 36, 130, '4', 'T'}, cloud{320, 18, 110, '3', '5'},
		cloud{130, 16, 130, '3', '5'}, cloud{200, 34, 100, '4', 'T'}, cloud{30, 32, 90, '4', 'S'})
	deck("teis_clouds_near", 44, cloud{60, 30, 190, '2', '4'}, cloud{350, 33, 180, '2', '4'},
		cloud{180, 10, 190, '1', '3'}, cloud{410, 9, 200, '1', '3'})
}

// paintEstuary makes the view across the water: the far shore and the shipyard.
func paintEstuary(p *paint.Page) {
	const horizon = 36
	l := p.Layer(160, 72)
	l.Ridge(paint.Points(-20, 24, 10, 26, 60, 12, 100, 24, 142, 18, 180, 28), horizon, '4', paint.Mix('4', '5', .35), .08, 1)
	l.Gradient(horizon, l.H, []paint.Color{paint.Mix('5', 'U', .5), paint.Mix('5', 'T', .3), '5', '4'})
	rnd := paint.NewRand(3)
	for range 50 {
		l.ShadeRect(rnd.Int(0, l.W), rnd.Int(horizon+1, l.H), rnd.Int(4, 12), 1, paint.Alpha(paint.Choose[paint.Color](rnd, 'U', '4'), .5))
	}
	for range 14 { // lit windows on the far shore
		l.Dot(rnd.Int(0, l.W), rnd.Int(horizon-5, horizon-1), paint.Alpha('z', .7))
	}
	crane(l, 130, 2, horizon+6)
	crane(l, 151, 14, horizon+6)
	l.Rect(116, horizon+4, 44, 3, '2')
	p.Add("teis_estuary", l)
}

func crane(l *paint.Layer, x, top, foot float64) {
	l.Rect(int(x), int(top), 2, int(foot-top), '2')
	for _, girder := range [][4]float64{
		{-16, 5, 9, 5}, {-16, 5, 0, 0}, {9, 5, 1, 0}, {-13, 5, -13, 14}, {0, 16, -4, foot - top}, {1, 16, 5, foot - top},
	} {
		l.Line(x+girder[0], top+girder[1], x+girder[2], top+girder[3], '2')
	}
	l.Rect(int(x)+5, int(top)+5, 5, 3, '2')
	l.Dot(int(x), int(top)-1, 't')
}
