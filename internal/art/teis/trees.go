package teis

import "threeroads/internal/art/paint"

// paintTrees makes the trees that can be walked behind, and the beds and lawns round them.
func paintTrees(p *paint.Page) {
	tree := func(name, bark, leaves string, bloom []paint.Color, trunk int, lobes ...int) {
		l := p.Layer(80, 88)
		l.DressedStone(40-trunk/2, 56, trunk, 32, paint.Ramp(bark))
		l.Rect(39-trunk/2, 85, trunk+2, 3, paint.Ramp(bark)[1])
		l.Rect(41, 56, trunk/2-1, 32, paint.Ramp(bark)[2])
		l.Outline('a')
		l.Foliage(paint.Lobes(lobes...), paint.Ramp(leaves), bloom, trunk)
		top := l.Extent().Min.Y
		p.Add(name, l.Crop(0, top, l.W, l.H-top))
	}
	tree("teis_oak", "cba", "klmn", nil, 10, 40, 30, 17, 22, 46, 14, 58, 46, 14, 40, 52, 16)
	tree("teis_plane_tree", "jih", "lmnp", nil, 6, 40, 38, 14, 27, 50, 11, 53, 50, 11, 40, 54, 12)
	tree("teis_camellia_tree", "cba", "klmn", paint.Ramp("sT"), 4, 40, 56, 11, 33, 66, 10, 47, 66, 10)
	tree("teis_cypress", "cba", "kllm", nil, 4, 40, 36, 4, 40, 41, 5, 40, 47, 7, 40, 55, 8, 40, 64, 9, 40, 74, 8)

	bed := p.Layer(56, 22)
	bed.DressedStone(1, 14, 54, 8, paint.Ramp("jih"))
	for i, bloom := range []string{"sT", "yz", "CD", "ST"} {
		bed.Foliage(paint.Lobes(10+12*i, 11, 7), paint.Ramp("klmn"), paint.Ramp(bloom), i)
	}
	p.Add("teis_flowerbed", bed)

	island := p.Layer(56, 36)
	island.Oval(28, 20, 28, 16, 'g')
	island.Oval(28, 17, 28, 16, 'j')
	island.Oval(28, 17, 25, 13.5, 'l')
	island.Oval(28, 18, 24, 12.5, lawn())
	for _, at := range paint.Points(9, 20, 16, 27, 40, 27, 47, 20, 12, 13, 44, 13) {
		island.Stand("geranium", int(at.X), int(at.Y))
	}
	p.Add("teis_roundabout", island)

	pergola := p.Layer(88, 52)
	for _, x := range []int{6, 41, 76} {
		pergola.DressedStone(x, 18, 5, 34, paint.Ramp("jih"))
	}
	pergola.DressedStone(0, 20, pergola.W, 3, paint.Ramp("cba"))
	for x := 16; x < pergola.W-10; x += 14 {
		pergola.Poly(paint.Points(float64(x-3), 23, float64(x+3), 23, float64(x), 32), 'Q')
		pergola.Rect(x-1, 25, 2, 2, 'S')
	}
	pergola.Foliage(paint.Lobes(12, 13, 10, 28, 11, 11, 46, 13, 11, 62, 11, 10, 76, 14, 10), paint.Ramp("lmnp"), nil, 2)
	p.Add("teis_pergola", pergola)

	planted := p.Layer(40, 42)
	planted.Stand("dino_run_0", 20, 36)
	planted.Stand("planter", 20, 42)
	p.Add("planted_dinosaur", planted)
}
