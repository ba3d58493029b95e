package coast

import "threeroads/internal/art/paint"

// headlands paints the tall, wooded cliffs across the water.
func headlands(p *paint.Page) {
	falls := landmark(p, 560)
	top := falls.cliff(paint.Points(44, 118, 62, 96, 120, 82, 200, 62, 260, 70, 296, 82, 340, 72, 420, 88, 490, 104, 526, 128), 160, 5)
	falls.Foliage(paint.Lobes(130, 122, 7, 140, 125, 5, 226, 104, 8, 238, 108, 5, 272, 130, 6, 326, 116, 7, 410, 126, 7), hazed("lmn", 'C', .3), nil, 1)
	falls.pinewood(top, 80, 280)
	falls.pinewood(top, 316, 480)
	falls.add("coast_headland", 36, 170)
	p.AddFrames("coast_waterfall", 4, func(i int) *paint.Layer { return waterfall(p, i) })

	hermitage := landmark(p, 600)
	for _, stack := range paint.Lobes(34, 126, 10, 84, 104, 14) {
		x, y, r := float64(stack.X), float64(stack.Y), float64(stack.R)
		hermitage.cliff(paint.Points(x-r, y+6, x, y, x+r, y+5), 158, stack.X)
	}
	top = hermitage.cliff(paint.Points(140, 96, 160, 80, 220, 76, 290, 92, 360, 84, 440, 98, 520, 112, 566, 134), 160, 12)
	hermitage.Foliage(paint.Lobes(190, 118, 7, 200, 121, 5, 310, 128, 8, 322, 131, 5, 430, 130, 6), hazed("lmn", 'C', .3), nil, 2)
	hermitage.pinewood(top, 216, 520)
	hermitage.Stand("coast_chapel", 180, top(180)+4)
	hermitage.window(178, top(180), 2, 4, '4')
	hermitage.add("coast_hermitage", 50, 170)
}

// pinewood plants two rows of distant pines along a crest.
func (s scene) pinewood(top func(int) int, left, right int) {
	rnd := paint.NewRand(left)
	for row, c := range []paint.Color{paint.Mix('l', 'C', .45), paint.Mix('l', 'W', .3)} {
		for x := left; x < right; x += rnd.Int(4, 9+row*9) {
			h := rnd.Int(12, 22)
			s.Pine(x-1, top(x)+3+row*6, h, paint.Mix(c, 'p', .25))
			s.Pine(x, top(x)+3+row*6, h, c)
		}
	}
}

func waterfall(p *paint.Page, frame int) *paint.Layer {
	const fall, period = 76, 16
	l := p.Layer(28, fall+6)
	for y := range fall {
		half := 3 + y/20
		for x := -half; x < half; x++ {
			streak := (y - frame*period/4 + period + paint.Pick([]int{0, 3, 7, 10, 13}, x)) % period
			l.Dot(14+x, y, paint.Ramp("88EED")[streak*4/period+max(0, x)/4])
		}
	}
	for i := range 4 {
		r := 3 + float64((i+frame)%4)*.6
		l.Oval(6+float64(i)*5.3, fall, r, r, paint.Ramp("8E87")[i])
	}
	return l
}
