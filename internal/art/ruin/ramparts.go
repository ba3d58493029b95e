package ruin

import "threeroads/internal/art/paint"

// PaintRamparts paints the ramparts in a moonlit storm.
func PaintRamparts(p *paint.Page) {
	// The wall behind the playfield is grey, as it stands under both a blue sky and a red one.
	slate := masonry{name: "rampart", stone: paint.Swap("fejihgP", "8765ih1"), gloom: paint.Mix('0', '1', .7), haze: paint.Mix('2', '3', .35), rim: 'D', column: "1345"}
	slate.paint(p)
	p.Add("rampart_frieze", frieze(p, slate))

	p.Add("rampart_sky", stormSky(p))
	p.Add("rampart_thunderheads", thunderheads(p))
	p.Add("rampart_scud", scud(p))
	p.AddFrames("rampart_lightning", 90, func(i int) *paint.Layer { return lightning(p, i) })
	p.Add("rampart_peaks", peaks(p))
	p.Add("rampart_citadel", citadel(p))
	p.Add("rampart_woods", woods(p, 680, 236, paint.Mix('A', '1', .4), 'A'))
	p.Add("rampart_stakes", stakes(p))

	night := tones{dark: paint.Mix('1', 'A', .2), body: paint.Mix('2', 'A', .5), lit: paint.Mix('3', 'B', .3), top: '4', left: '5', mist: 'A'}
	p.Add("rampart_keep", keep(p, night))
	p.Add("rampart_breach", breach(p, night))
	p.Add("merlons", merlons(p))
	p.Add("trebuchet", trebuchet(p))
	p.Add("pavilion", pavilion(p))
	p.Add("bell_frame", bellFrame(p))
}

func stormSky(p *paint.Page) *paint.Layer {
	sky := p.Layer(screenW, 200)
	sky.Gradient(0, sky.H, append(paint.BlendRamp("01AB"), paint.Mix('B', '5', .5), '5'))
	stars(sky, 70, 110, 'E')
	sky.Glow(132, 66, 110, 96, 'B', .5, 8)
	sky.Oval(132, 66, 30.5, 30.5, paint.Alpha('E', .25))
	sky.Oval(132, 66, 26.5, 26.5, '7')
	sky.Oval(130, 64, 23.5, 23.5, '8')
	for i, sea := range paint.Points(124, 57, 141, 70, 127, 77, 140, 53) {
		r := 6.5 - 1.3*float64(i)
		sky.Oval(sea.X, sea.Y, r, r*.85, paint.Mix('7', '6', .4))
	}
	return sky
}

func thunderheads(p *paint.Page) *paint.Layer {
	const base = 190
	strip := p.Strip(800, base)
	ramp := []paint.Color{paint.Mix('A', '1', .3), paint.Mix('A', '3', .4), paint.Mix('B', '3', .55), paint.Mix('C', '4', .7)}
	tall := paint.Puffs(10, 112, 24, 3, 46, 88, 24, 2, -20, 86, 22, 3, 80, 58, 24, 2, 14, 62, 28, 3, -52, 52, 22, 3,
		116, 30, 22, 2, 50, 28, 27, 2, -14, 24, 26, 2, -84, 22, 20, 3)
	low := paint.Puffs(0, 56, 22, 3, -32, 34, 20, 3, 36, 34, 21, 2, 4, 18, 22, 2, 70, 14, 17, 2, -62, 12, 16, 3)
	strip.Cumulus(320, base, tall, ramp, 1)
	strip.Cumulus(40, base, low, ramp, 2)
	strip.Cumulus(620, base, low, ramp, 3)
	return rowsFrom(strip, 48)
}

// scud is the torn cloud that races across the moon.
func scud(p *paint.Page) *paint.Layer {
	strip := p.Strip(880, 100)
	for seed, at := range paint.Points(60, 14, 250, 26, 170, 86, 420, 12, 520, 58, 640, 22, 760, 78, 820, 34) {
		strip.Stratus(at.X, at.Y, 220-at.Y, paint.Mix('1', 'A', at.Y/90), paint.Mix('3', '5', at.Y/90), seed)
	}
	return strip
}

// lightning strikes in the last frames but one and three, and is otherwise empty.
func lightning(p *paint.Page, frame int) *paint.Layer {
	if frame != 86 && frame != 88 {
		return p.Layer(1, 1)
	}
	bolt, rnd := p.Layer(80, 160), paint.NewRand(9)
	x := 40.0
	for y := 0.0; y < 150; y += 10 {
		next := x + rnd.Float(-8, 8)
		bolt.Line(x, y, next, y+10, '8')
		if rnd.Int(0, 2) == 0 {
			bolt.Line(x, y, x+rnd.Float(-18, 18), y+18, 'E')
		}
		x = next
	}
	bolt.Outline(paint.Alpha('D', .5))
	return bolt
}

func peaks(p *paint.Page) *paint.Layer {
	strip := p.Strip(800, 214)
	strip.Ridge(paint.Points(0, 176, 56, 128, 110, 170, 160, 146, 220, 180, 290, 150, 340, 176, 430, 116, 490, 164, 530, 144, 600, 182, 690, 124, 750, 166, 800, 176),
		strip.H, paint.Mix('A', 'B', .35), paint.Mix('B', '5', .5), .14, 11)
	strip.Rim('6', paint.Left)
	strip.Fade(146, 200, paint.Mix('B', '4', .5), .9)
	return rowsFrom(strip, 104)
}

// citadel is the outer wall, which climbs from fort to fort along the hills.
func citadel(p *paint.Page) *paint.Layer {
	strip, lit := p.Strip(1000, 236), paint.Mix('A', 'B', .6)
	crest := paint.Points(0, 200, 110, 190, 200, 158, 270, 160, 360, 204, 480, 196, 560, 170, 660, 206, 780, 150, 830, 152, 920, 198, 1000, 200)
	for x, y := range paint.Skyline(crest, 0, 0) {
		strip.Rect(x, y/3*3-8-2*(x/2%2), 1, 20, 'A')
	}
	strip.Rim(lit, paint.Top)
	strip.Ridge(crest, strip.H, 'A', lit, .08, 3)
	towers(strip, 168, 'A', lit, 'y', 194, 132, 8, 202, 140, 18, 220, 112, 8, 228, 124, 20, 248, 118, 8, 256, 142, 12, 268, 134, 8)
	towers(strip, 160, 'A', lit, 'y', 776, 126, 8, 786, 116, 16, 802, 104, 8, 812, 130, 14, 826, 124, 8)
	towers(strip, 200, 'A', lit, 'y', 100, 166, 8, 470, 172, 8, 554, 142, 8, 562, 152, 12, 916, 172, 8)
	strip.Fade(180, 230, 'B', .6)
	return rowsFrom(strip, 88)
}

// stakes are the besiegers' broken palisade, black in front of everything.
func stakes(p *paint.Page) *paint.Layer {
	const foot = 36
	strip, rnd := p.Strip(1100, foot), paint.NewRand(5)
	for _, cluster := range [...]float64{0, 230, 450, 700, 880} {
		for x := cluster; x < cluster+50; x += rnd.Float(7, 14) {
			top, lean := rnd.Float(0, 24), rnd.Float(2, 12)
			strip.Poly(paint.Points(x, foot, x+lean, top+7, x+lean+4, top, x+lean+5, top+8, x+5, foot), '0')
		}
		strip.Line(cluster-4, 26, cluster+58, 31, '0')
		strip.Blades(cluster+80, foot, 16, '0', int(cluster))
	}
	return strip
}

func keep(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 160, 60, 160, 60, 84, 92, 84, 92, 48, 148, 48, 148, 100, 188, 100, 188, 168, 252, 168)
	f.battlements(2, 156, 58)
	f.battlements(188, 164, 66)
	f.battlements(88, 44, 66)
	f.battlements(148, 96, 46)
	f.Poly(paint.Points(54, 86, 76, 34, 98, 86), 'A')
	f.Poly(paint.Points(54, 86, 76, 34, 70, 86), 'B')
	f.stringCourse(58, 124, 132)
	f.arch(122, 158, 17, 240, 1.2, paint.Erase)
	for x := 108; x < 140; x += 6 {
		f.Rect(x, 158, 2, 26, t.dark)
	}
	f.Rect(104, 176, 36, 2, t.dark)
	f.buttresses(128, 92, 152)
	f.rimLight()
	for _, at := range paint.Points(108, 70, 132, 70, 76, 98, 170, 136) {
		loophole(f, int(at.X), int(at.Y))
	}
	f.Sprite("templar_banner", 112, 96, paint.Tint('5'))
	return f.misted()
}

// breach is a tower and the wall beside it, which a siege has thrown down.
func breach(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 230, 28, 160, 28, 88, 76, 88, 76, 148, 124, 148, 136, 180, 156, 204, 180, 196, 196, 156, 200, 112, 216, 96, 224, 116,
		240, 120, 240, 172, 272, 172)
	f.battlements(24, 84, 56)
	f.battlements(78, 144, 46)
	f.battlements(240, 168, 36)
	f.stringCourse(26, 132, 52)
	f.lancets(132, 4, 154, 220)
	f.lancets(170, 9, 230, 100)
	f.buttresses(140, 30, 74)
	f.rimLight()
	loophole(f, 52, 106)
	f.ivy(200, 114, 124, 152, 228, 120)
	return f.misted()
}

// loophole is a cross-shaped slit with a dull fire behind it. A bright oval would pass for a coin.
func loophole(f facade, x, top int) {
	ember := paint.Mix('c', 't', .3)
	f.Glow(float64(x), float64(top+7), 16, 16, 'c', .2, 3)
	f.Rect(x-1, top, 2, 15, ember)
	f.Rect(x-4, top+5, 8, 2, ember)
}

// frieze is the row of small blind arches under the top of the wall behind the playfield.
func frieze(p *paint.Page, m masonry) *paint.Layer {
	l := p.Layer(paint.TileSize, 14)
	l.Rect(0, 5, l.W, 9, paint.Mix(m.haze, m.gloom, .2))
	l.Rect(0, 0, l.W, 9, paint.Mix(m.haze, m.rim, .08))
	l.Rect(0, 2, l.W, 1, paint.Mix(m.haze, m.gloom, .25))
	for _, x := range [...]int{4, 12} {
		l.Arch(x, 4, 3, 11, 1, paint.Mix(m.haze, m.gloom, .5))
	}
	return l
}

// merlons are the parapet behind a wall walk, three tiles long.
func merlons(p *paint.Page) *paint.Layer {
	l := p.Layer(48, 22)
	for x := 0; x < l.W; x += 12 {
		l.DressedStone(x, 14, 12, 8, paint.Ramp("431"))
	}
	for _, x := range [...]int{4, 28} {
		l.DressedStone(x, 7, 16, 7, paint.Ramp("431"))
		l.DressedStone(x, 0, 16, 7, paint.Ramp("531"))
		l.Rect(x+7, 4, 2, 8, '0')
	}
	return l
}
