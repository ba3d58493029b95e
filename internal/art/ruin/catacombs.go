package ruin

import "threeroads/internal/art/paint"

// PaintCatacombs paints the catacombs, lit by fungi and candles.
func PaintCatacombs(p *paint.Page) {
	brick := masonry{name: "catacomb", stone: paint.Swap("fejihgP", "fejdcba"), gloom: paint.Mix('0', 'k', .45), haze: paint.Mix('k', 'V', .5), rim: 'W', column: "0kVW"}
	brick.paint(p)
	p.Add("charnel_niche", charnelNiche(p, brick))
	p.Add("wall_briar", wallBriar(p))

	p.Add("catacomb_depths", depths(p))
	p.Add("catacomb_cavern", cavern(p))
	p.Add("catacomb_necropolis", necropolis(p))
	p.Add("catacomb_grove", grove(p))
	p.Add("catacomb_roof", dripstone(p, 880, 64, true, '0', 3))
	p.Add("catacomb_floor", dripstone(p, 1040, 30, false, '0', 4))
	p.Add("catacomb_rubble", rubble(p, "12345"))
	p.Add("slate_statue", statue(p, "12345"))
	p.Add("giant_skull", giantSkull(p))
	p.Add("amethyst", crystals(p))

	damp := tones{dark: paint.Mix('0', 'k', .5), body: paint.Mix('k', '2', .55), lit: paint.Mix('V', '2', .4), top: 'V', left: 'V', mist: 'V'}
	p.Add("catacomb_ossuary", ossuary(p, damp))
	p.Add("catacomb_vault", vault(p, damp))
}

// charnelNiche is a recess in the wall behind the playfield, stacked with
// skulls. It has no lit sill, which would pass for a ledge.
func charnelNiche(p *paint.Page, m masonry) *paint.Layer {
	const half, skullW, skullH = 18, 7, 6
	l, hollow := p.Layer(2*half+8, 44), paint.Mix(m.haze, m.gloom, .7)
	l.Arch(l.W/2, 0, half+4, l.H, 1, paint.Mix(m.haze, m.gloom, .25))
	l.Arch(l.W/2, 1, half+3, l.H-1, 1, paint.Mix(m.haze, m.rim, .1))
	l.Arch(l.W/2, 4, half, l.H-1, 1, hollow)
	for row, count := range [...]int{5, 4, 5, 4, 3} {
		for i := range count {
			bone := paint.Mix('V', '5', paint.Pick([]float64{0, .15, .3}, row, i))
			l.Sprite("skull", (l.W-count*skullW)/2+i*skullW, l.H-1-(row+1)*skullH, paint.Swap("P1", "kk"), paint.Tint(bone))
		}
	}
	return l
}

// depths is the glow of an underground lake, with daylight falling on it through two cracks.
func depths(p *paint.Page) *paint.Layer {
	l, rnd := p.Layer(screenW, screenH), paint.NewRand(2)
	l.Gradient(0, 190, append(paint.BlendRamp("1kVW"), paint.Mix('W', 'E', .4)))
	l.Gradient(190, screenH, paint.BlendRamp("WVk"))
	l.Glow(300, 160, 150, 100, 'V', .45, 8)
	l.Beam(paint.Points(232, 0, 256, 0, 340, 200, 270, 200), 'W', .4)
	l.Beam(paint.Points(90, 0, 100, 0, 160, 170, 128, 170), 'W', .25)
	for range 90 {
		l.Rect(rnd.Int(0, screenW), rnd.Int(190, 240), rnd.Int(4, 16), 1, paint.Alpha('E', .3))
	}
	return l
}

// dripstone is a strip of stalagmites up to h tall, or of stalactites if it hangs.
func dripstone(p *paint.Page, w, h int, hangs bool, c paint.Color, seed int) *paint.Layer {
	strip, rnd := p.Strip(w, h), paint.NewRand(seed)
	root, way := float64(h), -1.0
	if hangs {
		root, way = 0, 1
	}
	for x := 0.0; x < float64(w); x += rnd.Float(5, 14) {
		length := float64(h) * paint.Choose(rnd, .2, .25, .3, .3, .45, .55, 1) * rnd.Float(.7, 1)
		half := 7 + length*.16
		strip.Poly(paint.Points(x-half, root, x-half*.4, root+way*length*.35, x-1, root+way*length, x+1, root+way*length*.9,
			x+half*.45, root+way*length*.3, x+half, root), c)
	}
	return strip
}

// cavern is the far side of the lake: pillars where floor and roof have grown together.
func cavern(p *paint.Page) *paint.Layer {
	strip, rock := p.Strip(800, 200), paint.Mix('V', 'k', .3)
	strip.Draw(dripstone(p, strip.W, 130, true, rock, 1), 0, 0)
	strip.Draw(dripstone(p, strip.W, 70, false, rock, 2), 0, 126)
	for _, pillar := range paint.Points(40, 12, 170, 6, 420, 15, 560, 7, 690, 10) {
		x, w := pillar.X, pillar.Y
		strip.Poly(paint.Points(x-3*w, 0, x-1.6*w, 50, x-w*.7, 96, x-w, 140, x-2.6*w, 196, x+2.8*w, 196, x+w, 150, x+w*.5, 104, x+1.4*w, 60, x+3*w, 0), rock)
	}
	strip.Rim(paint.Mix('V', 'W', .4), paint.Left)
	roof := strip.Blank()
	roof.Gradient(0, 110, []paint.Color{'k', paint.Alpha('k', .75), paint.Alpha('k', .5), paint.Alpha('k', .25), paint.Alpha('k', 0)})
	strip.DrawInside(roof, 0, 0)
	strip.Fade(120, 196, 'W', .7)
	return strip
}

// necropolis is a town of tombs on the shore, its windows lit by candles.
func necropolis(p *paint.Page) *paint.Layer {
	strip, body, lit := p.Strip(960, screenH), paint.Mix('V', 'k', .55), paint.Color('V')
	strip.Ridge(paint.Points(0, 214, 70, 170, 130, 172, 200, 216, 300, 222, 370, 160, 450, 164, 520, 214, 620, 220, 700, 178, 780, 150, 860, 204, 960, 214),
		screenH, body, lit, .1, 5)
	towers(strip, 182, body, lit, 'y', 68, 152, 8, 78, 162, 22, 100, 140, 8, 110, 158, 12, 124, 154, 8)
	towers(strip, 174, body, lit, 'y', 366, 146, 8, 376, 150, 16, 392, 122, 8, 400, 138, 20, 420, 128, 8, 430, 150, 12, 444, 144, 8)
	towers(strip, 166, body, lit, 'y', 760, 142, 12, 774, 126, 8, 784, 140, 8)
	strip.Fade(190, 250, 'V', .8)
	return rowsFrom(strip, 108)
}

// grove is a strip of fungi as tall as trees. Their caps are pointed and hazy:
// flat, bright ones would pass for stepping stones over the pits.
func grove(p *paint.Page) *paint.Layer {
	strip, rnd, flesh := p.Strip(840, screenH), paint.NewRand(6), paint.Mix('k', 'A', .4)
	for x := 10.0; x < float64(strip.W); x += rnd.Float(22, 70) {
		r, glow := rnd.Float(10, 28), paint.Choose[paint.Color](rnd, 'W', 'W', 'S')
		y, lean := 250-r*rnd.Float(1.8, 3.2), rnd.Float(-8, 8)
		fungus := strip.Blank()
		fungus.Poly(paint.Points(x-r*.9, y, x-r*.45, y-r*.55, x, y-r*1.15, x+r*.45, y-r*.55, x+r*.9, y), flesh)
		fungus.Oval(x, y, r*.9-1, 2, paint.Mix(flesh, glow, .4))
		fungus.Poly(paint.Points(x-r/8, y, x+r/8, y, x+lean+r/4, screenH, x+lean-r/4, screenH), flesh)
		for _, spot := range paint.Points(-.35, .25, .02, .68, .28, .32) {
			fungus.Oval(x+spot.X*r, y-spot.Y*r, 1+r/12, 1+r/24, paint.Mix(flesh, glow, .4))
		}
		fungus.Fade(100, 160, 'V', .45)
		strip.Draw(fungus, 0, 0)
	}
	strip.Draw(dripstone(p, strip.W, 56, false, flesh, 7), 0, 200)
	strip.Rect(0, 254, strip.W, 16, flesh)
	strip.Fade(220, screenH, 'k', .8)
	return rowsFrom(strip, 124)
}

// ossuary is a pier of burial shelves that holds up the roof.
func ossuary(p *paint.Page, t tones) *paint.Layer {
	coldFlame := paint.Swap("yz8fedcba", "WDDWVVkkk") // a gold one would pass for a coin
	f := t.facade(p, 4, 0, 132, 0)
	for y := 44; y < 220; y += 44 {
		f.stringCourse(2, y+24, 132)
		for x := 34; x < 110; x += 34 {
			f.arch(x, y, 9, y+22, 1, '0')
			bones := paint.Tint(paint.Mix('V', '4', .5))
			f.Stand("skull", x-3, y+22, bones)
			if paint.Pick([]bool{true, false, false}, x, y) {
				f.Stand("candles_0", x+3, y+22, coldFlame)
				f.Glow(float64(x+2), float64(y+14), 22, 22, 'W', .16, 4)
			} else {
				f.Stand("skull", x+4, y+22, bones, paint.Flip)
			}
		}
	}
	f.buttresses(0, 8, 126)
	f.rimLight()
	return f.misted()
}

// vault is two bays of the crypt's arcade, with a cage hung in one.
func vault(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 0, 276, 0)
	f.stringCourse(2, 132, 276)
	f.lancets(52, 48, screenH, 76, 204)
	f.buttresses(70, 12, 140, 268)
	f.rimLight()
	f.rose(140, 40, paint.Ramp("VkWD"))
	f.Sprite("cage", 195, 52, paint.Tint('5'))
	f.ivy(40, 74, 52, 60, 100, 62, 232, 68, 166, 78)
	return f.misted()
}
