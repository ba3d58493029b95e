package coast

import "threeroads/internal/art/paint"

// fog is the pale band that the cliffs' obstacles are read against.
func fog() paint.Color { return paint.Mix('7', 'E', .35) }

// forest paints the pines below the cliff path, rising out of fog, and those beside it.
func forest(p *paint.Page) {
	s, rnd := strip(p, shoreWidth), paint.NewRand(8)
	for row, ramp := range [][]paint.Color{hazed("lmn", 'D', .5), hazed("lmn", 'W', .3)} {
		trees := s.Blank()
		trees.Rect(0, 178+row*14, s.W, 44, ramp[0])
		for x := 0; x < s.W; x += rnd.Int(7, 15+row*26) {
			h := rnd.Int(22, 34) + row*10 + int(s.swell(x+row*130, 3, 8))
			fir(trees, x, 186+row*14, h, ramp, rnd)
		}
		trees.Fade(158+row*6, 184+row*10, fog(), .8+float64(row)*.08)
		s.Draw(trees, 0, 0)
	}
	s.add("coast_forest", 140, verge+8)

	crag := landmark(p, 170) // hides where the forest meets the sand
	fir(crag.Layer, 60, 170, 62, hazed("lmn", 'W', .2), rnd)
	fir(crag.Layer, 108, 176, 50, hazed("lmn", 'W', .2), rnd)
	crag.rocks(paint.Lobes(84, 168, 26, 52, 186, 22, 118, 188, 24, 84, 202, 24, 26, 208, 15, 146, 210, 14), hazed("45678", fog(), .3))
	crag.add("coast_crag", 104, verge+8)

	tallPines(p, 1, paint.Points(50, 8, 112, 44)).add("coast_tall_pines_a", 0, verge+4)
	tallPines(p, 2, paint.Points(80, 22)).add("coast_tall_pines_b", 0, verge+4)
}

// fir paints a conifer h tall in drooping tiers. The ramp runs from its shade to its lit tips.
func fir(l *paint.Layer, x, base, h int, ramp []paint.Color, rnd *paint.Rand) {
	tier := 4 + h/14
	for y := base; y > base-h+tier; y -= tier {
		half := float64(y-base+h)*.3 + rnd.Float(0, 2)
		for i := -int(half); i <= int(half); i++ {
			out := float64(max(i, -i)) / half
			top := y - paint.Round(float64(tier)*2*(1-out)) - 1
			hem := y - paint.Round(float64(tier)*.3*(1-out)) + paint.Pick([]int{0, 1, 1, 2}, i/2, y)
			l.Rect(x+i, top, 1, hem-top, ramp[0])
			if float64(i) < half*.25 {
				l.Rect(x+i, top, 1, (hem-top)*3/4, ramp[1])
			}
			if float64(i) < -half*.25 {
				l.Rect(x+i, top, 1, (hem-top)/3+1, ramp[2])
			}
		}
	}
}

// tallPines stand by the path, each at the x and top of its crown. Their bare
// trunks pale into the fog, where they could be taken for obstacles.
func tallPines(p *paint.Page, seed int, crowns []paint.Point) scene {
	s, rnd := landmark(p, 160), paint.NewRand(seed)
	for _, crown := range crowns {
		x, trunk := int(crown.X), s.Blank()
		for i, c := range paint.Ramp("dccbba") {
			trunk.Rect(x-3+i, 100, 1, verge+4-100, c)
		}
		for y := 130; y < verge; y += rnd.Int(5, 11) {
			trunk.Rect(x+rnd.Int(-2, 0), y, 1, 4, 'b')
		}
		trunk.Line(crown.X, 150, crown.X+11, 143, 'b')
		trunk.Fade(140, 186, fog(), .62)
		s.Draw(trunk, 0, 0)
		fir(s.Layer, x, 118+int(crown.Y)/3, 118-int(crown.Y)*2/3, paint.Ramp("lmn"), rnd)
	}
	return s
}

// ledge paints the cliffs' track, a path of fallen needles on granite, and the bracken before it.
func ledge(p *paint.Page) {
	s, rnd := strip(p, trackWidth), paint.NewRand(9)
	s.rubble('1', [3]string{"12344", "34567", "23456"}, '1')
	for x := 30; x < s.W; x += rnd.Int(50, 120) { // roots
		roots := s.Blank()
		roots.Bough(float64(x), kerb, 3.14, 12, 4, 'b', rnd)
		roots.Rim('c', paint.Left)
		s.Draw(roots, 0, 0)
	}
	moss := paint.Swap("upnm", "pnml")
	s.Tiles("turf_", "01", 0, verge, s.W, 7, moss)
	s.Rect(0, verge, s.W, 1, paint.Erase)
	s.Tiles("path_", "001", 0, verge+5, s.W, 12, paint.Swap("fed", "edc"))
	for range 70 {
		x, y := rnd.Float(0, trackWidth), rnd.Float(verge+7, kerb-4)
		s.Line(x, y, x+3, y+rnd.Float(-1, 1), paint.Choose[paint.Color](rnd, 'd', 'o'))
	}
	s.Tiles("turf_", "01", 0, kerb-3, s.W, 10, moss)
	for x := 10; x < s.W-10; x += rnd.Int(20, 70) {
		s.Stand(paint.Choose(rnd, "coast_toadstools", "thrift", "tuft"), x, kerb+5, moss, paint.Swap("TUS", "STR"))
	}
	s.add("coast_ledge", verge-1, bottom)

	bracken := strip(p, 1400)
	for x := 40; x < bracken.W-80; x += rnd.Int(110, 240) {
		bracken.Foliage(paint.Lobes(x, 264, rnd.Int(13, 18), x+24, 270, 12), paint.Ramp("kklm"), paint.Ramp("RS"), x)
		bracken.fern(x+rnd.Int(50, 80), rnd)
	}
	bracken.add("coast_bracken", 232, bottom)
}

// fern is a fan of arching fronds at the foot of the screen.
func (s scene) fern(x int, rnd *paint.Rand) {
	for _, lean := range []float64{-1.1, 1, -.5, .4, 0} {
		tall, c := rnd.Float(24, 34)-8*lean*lean, paint.Choose[paint.Color](rnd, 'k', 'l')
		for t := 0.0; t < 1; t += .09 {
			u, v, leaf := float64(x)+lean*26*t*(t+.3), bottom-tall*t*(2-t), 5*(1-t)+1
			s.Line(u-leaf, v-1, u, v+1, c)
			s.Line(u+leaf, v-1, u, v+1, c)
			s.Rect(int(u), int(v), 1, 4, c)
		}
	}
}
