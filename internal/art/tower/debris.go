package tower

import "threeroads/internal/art/paint"

// stream paints the water that falls from a spout, and the rings where it lands.
func stream(p *paint.Page) {
	const frames, fall = 4, 24
	p.AddFrames("tower_stream", frames, func(frame int) *paint.Layer {
		l := p.Layer(22, fall+5)
		ring := .55 + .15*float64(frame)
		for at, d := range paint.InOval(10.5, fall, 10, 3.8) {
			if d < .4 {
				l.Dot(at.X, at.Y, paint.Alpha('E', .85))
			} else if d > ring-.12 && d < ring+.12 {
				l.Dot(at.X, at.Y, paint.Alpha('E', 1.2-ring))
			}
		}
		for i, c := range paint.Ramp("EDDC") {
			l.Rect(9+i, 0, 1, fall-1, paint.Alpha(c, .8))
			l.Rect(9+i, (i*7+frame*5)%(fall-4), 1, 4, '8')
		}
		return l
	})
}

// debris paints fallen stone, the ruts of something heavy, and a pillar's shadow.
func debris(p *paint.Page) {
	stone := paint.Ramp("13456")
	p.AddFrames("tower_rubble", 3, func(i int) *paint.Layer {
		l, rnd := p.Layer(30, 16), paint.NewRand(i)
		for _, at := range [][2]int{{14, 5}, {22, 10}, {7, 11}}[:3-i%2] {
			l.Boulder(at[0], at[1], rnd.Float(4, 6), rnd.Float(3, 4), stone, rnd.Int(0, 99))
		}
		return l
	})
	add(p, "tower_rockfall", 48, 32, func(l *paint.Layer) {
		for i, rock := range [][4]int{{24, 11, 12, 9}, {12, 19, 10, 7}, {36, 20, 10, 8}, {23, 24, 9, 6}, {6, 27, 4, 3}, {42, 28, 4, 3}} {
			l.Boulder(rock[0], rock[1], float64(rock[2]), float64(rock[3]), stone, i)
		}
	})
	add(p, "tower_ruts", 64, 16, func(l *paint.Layer) {
		rnd := paint.NewRand(2)
		for _, y := range []int{2, 4, 11, 13} {
			for x := rnd.Int(0, 6); x < l.W; x += rnd.Int(14, 20) {
				length, drift := rnd.Int(8, 15), rnd.Int(0, 1)
				l.Rect(x, y+drift, length, 1, paint.Alpha('1', .7))
				l.Rect(x+1, y+drift+1, length, 1, paint.Alpha('5', .5))
			}
		}
	})
	add(p, "tower_cast_shadow", 44, 34, func(l *paint.Layer) {
		for at := range paint.InPoly(paint.Points(44, 0, 44, 10, 14, 34, 0, 16)) {
			l.Dot(at.X, at.Y, paint.Alpha('1', .12*float64(1+paint.Band(float64(at.X)/12, at.X, at.Y, .35))))
		}
	})
}
