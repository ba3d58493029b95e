package teis

import "threeroads/internal/art/paint"

// paintBounds makes the terrain that stops a walker: water, walls, greenery and railings.
func paintBounds(p *paint.Page) {
	paintBasin(p)
	p.AddFrames("streets_wall", 3, func(i int) *paint.Layer {
		return p.Sprite([]string{"granite_0", "granite_1", "granite_2"}[i]).With(paint.Tint(paint.RGB(215, 215, 225)))
	})
	coping := p.Layer(tile, 7)
	coping.Fill(paint.Alpha('1', .45))
	coping.DressedStone(0, 0, tile, 5, paint.Ramp("7jh"))
	p.Add("streets_coping", coping)
	moss := p.Layer(tile, 6)
	moss.Rect(0, 2, tile, 4, paint.Alpha('l', .4))
	moss.Rect(3, 0, 6, 2, paint.Alpha('l', .4))
	p.Add("streets_moss", moss)

	p.AddFrames("streets_hedge", 3, func(i int) *paint.Layer {
		l := p.Layer(24, 24)
		l.Oval(12, 19, 11, 4, paint.Alpha('1', .4))
		l.Foliage(paint.Lobes(12, 13, 9, 12, 9, 8), paint.Ramp("klmn"), [][]paint.Color{nil, nil, paint.Ramp("CD")}[i], i)
		return l
	})
	p.AddFrames("streets_woods", 4, func(i int) *paint.Layer {
		l := p.Layer(40, 36)
		l.Foliage(paint.Lobes(20, 20, 13, 15+3*i, 13, 8+i%2*2), paint.Ramp([]string{"kllm", "klmn"}[i/3]), nil, i)
		return l
	})
	p.AddFrames("streets_roofs", 6, func(i int) *paint.Layer { return lowRoof(p, i) })
	p.Add("streets_gloom", swatch(p, '1'))

	railing := p.Layer(tile, tile)
	for x := 1; x < tile; x += 4 {
		railing.Rect(x, 4, 1, 10, '6')
		railing.Rect(x+1, 4, 1, 10, '2')
	}
	railing.DressedStone(0, 12, tile, 4, paint.Ramp("jih"))
	railing.Rect(0, 2, tile, 1, '7')
	railing.Rect(0, 3, tile, 1, '4')
	p.Add("streets_railing", railing)

	barrier := swatch(p, '2')
	barrier.Line(0, 0, tile, tile, 's')
	barrier.Line(0, tile-1, tile-1, 0, 's')
	p.Add("streets_barrier", barrier)
}

// paintBasin makes open water, the quay round it, and the piles of a pier.
func paintBasin(p *paint.Page) {
	p.Add("streets_water", swatch(p, paint.Mix('V', 'k', .25)))
	for n, name := range []string{"streets_wavelet", "streets_swell"} {
		p.AddFrames(name, 4, func(i int) *paint.Layer {
			l, swell := p.Layer(tile+8, tile), []int{0, 1, 2, 1}[i]
			l.Rect(4-swell+n*3, 3+n*6, 5+2*swell+n*5, 1, paint.Alpha(paint.Ramp("Wk")[n], .5))
			l.Rect(9+swell-n*6, 5+n*6, 6-swell, 1, paint.Alpha(paint.Ramp("kW")[n], .4))
			return l
		})
	}
	p.AddFrames("streets_quay", 4, func(i int) *paint.Layer {
		l, swell := p.Layer(tile, 28), []int{0, 1, 2, 1}[i]
		l.Rect(0, 0, tile, 28, paint.Alpha('k', .35))
		l.Rect(0, 0, tile, 22, paint.Alpha('k', .5))
		l.Tiles("granite_", "0", 0, 0, tile, 14, paint.Swap("jih", "hg2"))
		l.Rect(0, 0, tile, 2, paint.Alpha('1', .6))
		l.Rect(0, 9, tile, 5, paint.Alpha('l', .5))
		l.Rect(4-swell, 14-swell/2, 6+2*swell, 1, 'W')
		return l
	})
	edge := p.Layer(tile, tile)
	edge.Rect(0, 0, tile, 6, paint.Alpha('1', .4))
	edge.DressedStone(0, 0, tile, 5, paint.Ramp("jih"))
	addSides(p, "streets_brink", edge)

	piles := p.Layer(tile, 14)
	piles.Rect(0, 0, tile, 10, paint.Alpha('k', .6))
	piles.Rect(0, 0, tile, 3, 'b')
	piles.DressedStone(6, 0, 4, 11, paint.Ramp("cba"))
	piles.Rect(4, 11, 8, 1, 'W')
	p.Add("streets_piles", piles)
	beam := p.Layer(2, tile)
	beam.Fill('b')
	p.Add("streets_beam", beam)
}

// lowRoof is a house further down the hill, of which only the roof shows. It covers four tiles by three.
func lowRoof(p *paint.Page, variant int) *paint.Layer {
	h := house{
		width: 58, chimney: 10 + 5*variant, slate: variant%3 == 1,
		floors:   []string{"w", []string{"wW", "gGCg", "Ww", "CGgG", "WW", "ww"}[variant]},
		limewash: []paint.Color{paint.Erase, paint.Erase, '7', 'e', paint.Mix('T', 'j', .45), paint.Mix('D', '6', .55)}[variant],
		joinery:  []string{"", blueWood, redWood}[variant%3],
	}
	l := h.draw(p)
	return l.Crop(0, []int{0, 5, -4, 2, -8, 6}[variant], l.W, 3*tile)
}
