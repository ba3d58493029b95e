package teis

import "threeroads/internal/art/paint"

// paintFloors makes the terrain of interiors.
func paintFloors(p *paint.Page) {
	p.AddFrames("rooms_boards", 4, func(i int) *paint.Layer { return planks(p, paint.Mix('c', 'h', .25), i) })
	p.AddFrames("rooms_earth", 4, func(i int) *paint.Layer { return trodden(p, paint.Mix('b', 'h', .5), i) })
	p.AddFrames("rooms_slabs", 3, func(i int) *paint.Layer {
		l := p.Layer(tile, tile)
		l.DressedStone(0, 0, tile, tile, []paint.Color{paint.Mix('4', '5', .5), paint.Mix('4', 'h', float64(i)*.3), '3'})
		l.Rect(4, 9, 3*i, 1, paint.Alpha('3', .5))
		return l
	})
	tiles := swatch(p, paint.Mix('i', '5', .4))
	tiles.Poly(paint.Points(8, 1, 15, 8, 8, 15, 1, 8), paint.Mix('V', '5', .5))
	tiles.Rect(7, 7, 2, 2, 'i')
	tiles.Rect(0, 15, tile, 1, 'h')
	tiles.Rect(15, 0, 1, tile, 'h')
	p.Add("rooms_tiles", tiles)

	rug := swatch(p, paint.Mix('q', 'r', .5))
	rug.Poly(paint.Points(8, 3, 13, 8, 8, 13, 3, 8), 'r')
	rug.Rect(7, 7, 2, 2, 'c')
	p.Add("rooms_rug", rug)
	hem := p.Layer(tile, tile)
	hem.Rect(0, 0, tile, 3, 'q')
	hem.Rect(0, 1, tile, 1, 'o')
	addSides(p, "rooms_hem", hem)

	plaster := swatch(p, paint.Mix('j', 'e', .4))
	plaster.Rect(0, 0, 2, tile, paint.Alpha('d', .25))
	plaster.Rect(8, 0, 2, tile, paint.Alpha('d', .25))
	p.Add("rooms_plaster", plaster)
	panel := swatch(p, 'l')
	panel.DressedStone(2, 4, 12, 9, paint.Ramp("kmn"))
	panel.Rect(0, 0, tile, 2, 'n')
	p.Add("rooms_wainscot", panel)
	joist := p.Layer(tile, 12)
	joist.Fill(paint.Alpha('1', .35))
	joist.DressedStone(0, 0, tile, 5, paint.Ramp("cba"))
	joist.DressedStone(5, 2, 6, 6, paint.Ramp("dca"))
	p.Add("rooms_joist", joist)

	p.Add("rooms_dark", swatch(p, '0'))
	top := p.Layer(tile, tile)
	top.Rect(0, 0, tile, 8, '1')
	top.DressedStone(0, 0, tile, 6, paint.Ramp("hg2"))
	addSides(p, "rooms_top", top)
	corner := p.Layer(6, 6)
	corner.DressedStone(0, 0, 6, 6, paint.Ramp("hg2"))
	p.Add("rooms_corner", corner)
}
