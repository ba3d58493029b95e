package teis

import "threeroads/internal/art/paint"

// paintStreet makes the strips that the town stands on, and what lies on them.
func paintStreet(p *paint.Page) {
	square := p.Strip(160, 36)
	square.Tiles("paving_", "0001122", 0, 0, square.W, square.H)
	square.Rect(0, 0, square.W, 3, paint.Alpha('1', .35))
	p.Add("teis_square", square)

	road := p.Strip(32, 24)
	road.Tiles("setts", "", 0, 2, road.W, road.H)
	road.Rect(0, 0, road.W, 1, '6')
	road.Rect(0, 1, road.W, 2, '4')
	road.Rect(0, 3, road.W, 2, paint.Alpha('1', .5))
	p.Add("teis_road", road)

	quay := p.Strip(160, 16)
	quay.Tiles("granite_", "012", 0, 0, quay.W, 7)
	quay.Tiles("granite_", "012", -12, 7, quay.W, 9, paint.Swap("jih", "hg2"))
	quay.Rect(0, 7, quay.W, 2, paint.Alpha('1', .6))
	quay.Rect(0, 12, quay.W, 4, paint.Alpha('l', .5))
	p.Add("teis_quay", quay)

	shadow := p.Layer(100, 7)
	shadow.Fill(paint.Alpha('1', .55))
	p.Add("teis_bus_shadow", shadow)

	p.AddFrames("teis_puddle", 3, func(i int) *paint.Layer { return puddle(p, 12+6*i) })
	p.Add("teis_signpost", signpost(p, "icon_sun", false))
	p.Add("teis_signpost_left", signpost(p, "icon_cross", true))
}

// puddle mirrors the sky.
func puddle(p *paint.Page, radius int) *paint.Layer {
	l, rnd, r := p.Layer(4*radius, 16), paint.NewRand(radius), float64(radius)
	for i := 0.0; i < 4; i++ {
		l.Oval(2*r+rnd.Float(-r, r)*.5, 4+i*2, r*rnd.Float(.6, 1), 2.6, paint.Mix('4', '6', .25+i*.1))
	}
	l.Rim('2', paint.Top)
	l.Rim('6', paint.Bottom)
	return l.Trim()
}

// signpost points right or left. It shows an emblem, which needs no translation.
func signpost(p *paint.Page, emblem string, left bool) *paint.Layer {
	board := p.Layer(28, 13)
	board.Poly(paint.Points(0, 0, 22, 0, 28, 6.5, 22, 13, 0, 13), 'a')
	board.Poly(paint.Points(1, 1, 21.5, 1, 26.5, 6.5, 21.5, 12, 1, 12), 'e')
	board.Rect(1, 1, 21, 1, 'f')
	board.Rect(1, 11, 21, 1, 'c')
	board.Rect(2, 4, 4, 1, 'd')
	board.Rect(19, 8, 4, 1, 'd')
	if left {
		board = paint.Flip(board)
	}
	l := p.Layer(board.W, 26)
	l.Rect(13, 0, 3, l.H, 'b')
	l.Rect(13, 0, 1, l.H, 'd')
	l.Draw(board, 0, 2)
	l.Stand(emblem, l.W/2, 12, paint.Solid('b'))
	return l
}
