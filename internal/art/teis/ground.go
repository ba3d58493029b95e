package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

const tile = paint.TileSize

// paintGround makes the terrain that is walked on out of doors.
func paintGround(p *paint.Page) {
	p.AddFrames("streets_paving", 6, func(i int) *paint.Layer {
		l := p.Sprite([]string{"paving_0", "paving_1", "paving_2"}[i%3])
		switch i {
		case 3: // moss in the joints
			l.Rect(3, 7, 7, 1, 'm')
			l.Rect(6, 8, 2, 3, 'l')
		case 4:
			l.Rect(8, 8, 8, 7, paint.Alpha('3', .45))
		case 5:
			l.Rect(0, 0, 15, 7, paint.Alpha('6', .2))
		}
		return l
	})
	p.AddFrames("streets_flags", 4, func(i int) *paint.Layer { return flagstone(p, i) })
	p.AddFrames("streets_grass", 6, func(i int) *paint.Layer { return grass(p, i) })
	p.AddFrames("streets_path", 4, func(i int) *paint.Layer { return trodden(p, paint.Mix('c', 'i', .6), i) })
	p.AddFrames("streets_soil", 3, func(i int) *paint.Layer { return furrows(p, i) })
	p.AddFrames("streets_steps", 3, func(i int) *paint.Layer { return steps(p, i) })
	p.AddFrames("streets_boards", 3, func(i int) *paint.Layer { return planks(p, paint.Mix('c', 'i', .4), i) })

	verge := p.Layer(tile, tile)
	for x, depth := range []int{2, 3, 2, 1, 2, 4, 3, 2, 1, 1, 3, 2, 4, 3, 1, 2} {
		verge.Rect(x, 0, 1, depth+1, 'l')
		verge.Rect(x, 0, 1, depth, lawn())
	}
	addSides(p, "streets_verge", verge)
	kerb := p.Layer(tile, tile)
	kerb.Rect(0, 0, tile, 4, paint.Alpha('1', .45))
	kerb.DressedStone(0, 0, tile, 3, paint.Ramp("654"))
	addSides(p, "streets_kerb", kerb)
	shade := p.Layer(tile, 6)
	shade.Fill(paint.Alpha('1', .22))
	shade.Rect(0, 0, tile, 3, paint.Alpha('1', .3))
	p.Add("streets_shade", shade)
}

// addSides adds NAME_n, a tile with something along its top, and the same turned to each other side.
func addSides(p *paint.Page, name string, north *paint.Layer) {
	south, west := north.Blank(), north.Blank()
	for x, y := range north.Painted() {
		south.Dot(x, tile-1-y, north.At(x, y))
		west.Dot(y, x, north.At(x, y))
	}
	p.Add(name+"_n", north)
	p.Add(name+"_s", south)
	p.Add(name+"_w", west)
	p.Add(name+"_e", paint.Flip(west))
}

func swatch(p *paint.Page, c paint.Color) *paint.Layer {
	l := p.Layer(tile, tile)
	l.Fill(c)
	return l
}

// flagstone is pale granite laid on the diagonal.
func flagstone(p *paint.Page, variant int) *paint.Layer {
	face := paint.Mix('i', '4', .4)
	l := swatch(p, paint.Mix(face, 'h', .45))
	for x, y := range l.Painted() {
		switch d := math.Abs(float64(x)-7.5) + math.Abs(float64(y)-7.5); {
		case d == 8:
			l.Dot(x, y, paint.Mix('h', '3', .5))
		case d == 7 && y < 8:
			l.Dot(x, y, paint.Mix(face, 'j', .4))
		case d < 8:
			l.Dot(x, y, paint.Mix(face, paint.Ramp("iij4")[variant], float64(variant)*.09))
		}
	}
	return l
}

func lawn() paint.Color { return paint.Mix('m', 'n', .2) }

func grass(p *paint.Page, variant int) *paint.Layer {
	l, rnd := swatch(p, lawn()), paint.NewRand(variant+1)
	for i := range min(variant+1, 3) {
		x, y, c := rnd.Int(1, 10), 1+i*5+rnd.Int(0, 1), paint.Mix(lawn(), paint.Ramp("ln")[(i+variant)%2], .65)
		l.Rect(x, y+1, 1, 2, c)
		l.Rect(x+2, y, 1, 3, c)
		l.Rect(x+4, y+1, 1, 2, c)
	}
	if variant >= 4 {
		for _, at := range [][2]int{{3, 4}, {11, 7}, {6, 12}} {
			l.Rect(at[0], at[1]+1, 2, 1, 'l')
			l.Rect(at[0], at[1], 2, 1, paint.Ramp("7y")[variant-4])
		}
	}
	return l
}

// trodden is bare earth with a few pebbles.
func trodden(p *paint.Page, earth paint.Color, variant int) *paint.Layer {
	l, rnd := swatch(p, earth), paint.NewRand(variant+9)
	l.Oval(rnd.Float(5, 10), rnd.Float(3, 12), 5, 1.6, paint.Alpha('b', .18))
	for range variant {
		x, y := rnd.Int(0, 12), rnd.Int(0, 13)
		l.Rect(x, y+1, 3, 2, paint.Alpha('a', .35))
		l.Rect(x, y, 3, 2, paint.Mix(earth, 'j', .45))
	}
	return l
}

// furrows grow cabbages, except for the first variant.
func furrows(p *paint.Page, variant int) *paint.Layer {
	l := swatch(p, 'b')
	for y := 0; y < tile; y += 8 {
		l.Rect(0, y+1, tile, 2, paint.Mix('b', 'c', .6))
		l.Rect(0, y+6, tile, 2, paint.Mix('a', 'b', .4))
	}
	if variant > 0 {
		leaves := paint.Ramp([]string{"kmnu", "kVWE"}[variant-1])
		for i, c := range leaves {
			l.Oval(7.5-float64(i)*.4, 8-float64(i)*.8, 6.5-float64(i)*1.5, 5.2-float64(i)*1.2, c)
		}
		l.Line(7, 8, 4, 11, leaves[0])
		l.Line(9, 7, 12, 9, leaves[0])
	}
	return l
}

func steps(p *paint.Page, variant int) *paint.Layer {
	l := p.Layer(tile, tile)
	for y := range tile {
		l.Rect(0, y, tile, 1, paint.Ramp("jiiiihgg")[y%8])
	}
	l.Rect(3+5*variant, 1, 1, 5, 'h')
	l.Rect(4, 12, 3*variant, 2, paint.Alpha('m', .7))
	return l
}

func planks(p *paint.Page, wood paint.Color, variant int) *paint.Layer {
	l, rnd := p.Layer(tile, tile), paint.NewRand(variant+3)
	for y := 0; y < tile; y += 4 {
		l.Rect(0, y, tile, 4, paint.Mix(wood, 'b', float64(y%8)*.04))
		l.Rect(rnd.Int(0, 9), y, rnd.Int(3, 7), 1, paint.Mix(wood, 'e', .25))
		l.Rect(0, y+3, tile, 1, paint.Mix(wood, 'a', .55))
		if y/4 == variant {
			l.Rect(rnd.Int(2, 13), y, 1, 3, paint.Mix(wood, 'a', .55))
		}
	}
	return l
}
