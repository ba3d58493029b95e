package ruin

import "threeroads/internal/art/paint"

func cloister(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 170, 16, 128, 28, 112, 70, 112, 84, 124, 102, 118, 138, 118, 144, 130, 128, 140, 128, 200, 144, 220)
	f.stringCourse(20, 128, 116)
	f.lancets(140, 13, 230, 62, 102)
	f.buttresses(134, 42, 82)
	f.rimLight()
	f.ivy(46, 112, 108, 118)
	return f.misted()
}

func westFront(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 132, 18, 110, 24, 110, 24, 84, 64, 42, 64, 14, 76, 2, 88, 14, 88, 42, 108, 62, 110, 88, 128, 96,
		132, 78, 144, 70, 150, 96, 172, 112, 180, 150, 200, 168, 208, 210)
	f.stringCourse(20, 112, 112)
	f.stringCourse(63, 44, 26)
	f.lancets(130, 8, 190, 30, 122, 154)
	f.lancets(126, 19, 230, 76)
	f.lancets(19, 7, 40, 76)
	f.buttresses(96, 48, 104)
	f.rimLight()
	f.rose(76, 80, paint.Ramp("TSUz"))
	f.Rect(75, 20, 2, 6, t.dark)
	f.Sprite("bell", 72, 26)
	f.ivy(10, 122, 26, 84, 32, 78, 112, 90, 138, 76, 176, 150)
	return f.misted()
}

func watchtower(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 200, 20, 164, 48, 160, 52, 60, 84, 60, 92, 76, 100, 72, 104, 150, 132, 156, 140, 176, 160, 204)
	f.battlements(48, 56, 36)
	f.stringCourse(50, 112, 54)
	f.lancets(80, 5, 102, 68)
	f.arch(80, 126, 3, 142, 1, 'U')
	f.arch(78, 172, 12, 230, 1, paint.Erase)
	f.buttresses(150, 52, 104)
	f.rimLight()
	f.Sprite("crow", 57, 43, paint.Solid(t.dark))
	f.ivy(90, 76, 94, 98, 24, 164, 124, 156)
	return f.misted()
}

func nave(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 190, 12, 120, 24, 72, 96, 68, 108, 84, 136, 76, 152, 108, 196, 112, 204, 128, 232, 124, 240, 180, 256, 208)
	f.stringCourse(12, 116, 186)
	f.lancets(86, 5, 110, 42, 62, 90)
	f.lancets(94, 4, 110, 126)
	f.lancets(132, 16, 230, 50, 102, 154, 208)
	f.buttresses(104, 24, 76, 128)
	f.buttresses(120, 180)
	f.rimLight()
	f.ivy(28, 72, 100, 78, 142, 96, 160, 110, 224, 126)
	return f.misted()
}

func greatArch(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 204, 20, 150, 24, 76, 48, 64, 80, 28, 96, 44, 104, 68, 132, 80, 136, 140, 156, 160, 168, 208)
	f.stringCourse(20, 150, 120)
	f.lancets(66, 32, 240, 80)
	tracery := f.Blank()
	for _, x := range [...]int{64, 96} {
		tracery.Arch(x, 104, 17, 150, 1.5, t.body)
		tracery.Arch(x, 108, 14, 150, 1.5, paint.Erase)
	}
	tracery.Oval(80, 90, 15, 15, t.body)
	tracery.Oval(80, 90, 12, 12, paint.Erase)
	tracery.Poly(paint.Points(70, 150, 78, 130, 94, 100, 104, 118, 100, 150), paint.Erase)
	f.Draw(tracery, 0, 0)
	f.buttresses(84, 30, 128)
	f.rimLight()
	f.ivy(44, 66, 98, 56, 108, 72, 140, 146)
	return f.misted()
}

func chapel(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 156, 12, 148, 48, 108, 84, 144, 112, 140, 112, 88, 128, 44, 144, 88, 144, 160, 172, 168, 188, 208)
	f.stringCourse(110, 92, 36)
	f.stringCourse(8, 152, 104)
	f.Rect(47, 94, 3, 18, t.body)
	f.Rect(43, 98, 11, 3, t.body)
	f.lancets(104, 6, 130, 128)
	f.lancets(168, 12, 230, 48)
	f.buttresses(150, 14, 82)
	f.rimLight()
	f.Sprite("bell", 124, 110)
	f.arch(48, 128, 3, 144, 1.5, 'U')
	f.arch(100, 166, 3, 184, 1.5, 'T')
	f.ivy(68, 132, 136, 84, 152, 164)
	return f.misted()
}

func minster(p *paint.Page, t tones) *paint.Layer {
	f := t.facade(p, 4, 180, 12, 140, 40, 128, 40, 48, 60, 2, 80, 48, 80, 84, 124, 40, 168, 84, 168, 44, 184, 32, 192, 52, 208, 56,
		208, 124, 240, 136, 256, 190)
	f.stringCourse(38, 52, 44)
	f.stringCourse(38, 116, 172)
	f.lancets(68, 7, 104, 60, 188)
	f.lancets(134, 20, 230, 124)
	f.lancets(140, 9, 200, 60, 188)
	f.buttresses(92, 84, 164)
	f.buttresses(124, 38, 210)
	f.rimLight()
	f.rose(124, 86, paint.Ramp("tSyz"))
	f.Sprite("bell", 56, 76)
	f.ivy(172, 42, 198, 56, 20, 136, 226, 132, 92, 74)
	return f.misted()
}

// arcade is one bay of a cloister in the wall behind the playfield: twin lights
// under a round one, with the sky showing through.
func arcade(p *paint.Page, t tones) *paint.Layer {
	const (
		width, height = 3 * paint.TileSize, 6*paint.TileSize + 1 // the last row covers the rim of the wall below
		spring, sill  = 44, 78
	)
	f := facade{p.Layer(width, height), t}
	f.Tiles("ruin_", "0123", 0, 0, width, height, relit("PQQR"))
	f.arch(width/2, 9, 18, sill, 1.5, paint.Mix(t.dark, t.body, .6))
	for _, x := range [...]int{14, 34} {
		f.Arch(x, 32, 8, sill, 1.5, t.lit)
		f.Arch(x, 33, 7, sill, 1.5, paint.Erase)
	}
	f.Oval(width/2, 24, 6, 6, t.lit)
	f.Oval(width/2, 24, 5, 5, paint.Erase)
	for _, x := range [...]int{0, 20, 40} {
		f.DressedStone(x, spring, 8, 4, []paint.Color{t.top, t.lit, t.dark})
		f.DressedStone(x, sill-4, 8, 4, []paint.Color{t.lit, t.body, t.dark})
	}
	f.stringCourse(0, 0, width)
	f.stringCourse(0, sill, width)
	return f.Layer
}
