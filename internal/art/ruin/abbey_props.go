package ruin

import (
	"math"

	"threeroads/internal/art/paint"
)

// trunk paints a bare tree in the middle of the layer's foot, and returns the tips of its twigs.
func trunk(l *paint.Layer, lean, length, width float64, seed int) []paint.Point {
	x, y := float64(l.W/2), float64(l.H)
	tips := l.Bough(x, y, lean, length, width, 'a', paint.NewRand(seed))
	l.Poly(paint.Points(x-width-2, y, x-width/2+1, y-12, x+width/2+1, y-12, x+width+2, y), 'a')
	l.Rim('c', paint.Left)
	return tips
}

func deadTree(p *paint.Page, variant int) *paint.Layer {
	tree := p.Layer(128, 112)
	trunk(tree, [...]float64{.15, -.15, .05}[variant], [...]float64{27, 31, 19}[variant], [...]float64{6, 7, 4}[variant], 12+variant)
	return rowsFrom(tree, tree.Extent().Min.Y)
}

func yew(p *paint.Page) *paint.Layer {
	tree := p.Layer(112, 100)
	trunk(tree, 0, 24, 9, 3)
	tree.Foliage(paint.Lobes(56, 22, 18, 36, 34, 17, 76, 34, 16, 22, 54, 14, 90, 54, 14, 58, 42, 17, 40, 56, 13, 74, 58, 12), paint.Ramp("kklmn"), nil, 5)
	return tree
}

func bush(p *paint.Page, variant int) *paint.Layer {
	l := p.Layer(48, 22)
	lobes := [...][]paint.Lobe{paint.Lobes(17, 14, 12, 34, 19, 8), paint.Lobes(19, 18, 8, 31, 20, 6)}[variant%2]
	bloom := [...][]paint.Color{nil, nil, paint.Ramp("sT"), paint.Ramp("f8")}[variant]
	l.Foliage(lobes, paint.Ramp("klmn"), bloom, variant+3)
	return l
}

func rubble(p *paint.Page, ramp string) *paint.Layer {
	l := p.Layer(36, 14)
	l.Boulder(16, 9, 9, 7, paint.Ramp(ramp), 1)
	l.Boulder(27, 12, 6, 4, paint.Ramp(ramp), 2)
	l.Boulder(7, 12, 5, 3, paint.Ramp(ramp), 3)
	return l
}

func stainedWindow(p *paint.Page) *paint.Layer {
	l := p.Layer(26, 46)
	l.Arch(13, 0, 12, 44, 1.5, 'P')
	l.Arch(13, 1, 11, 44, 1.5, 'R')
	l.Arch(13, 4, 9, 43, 1.5, 'P')
	glass := l.Blank()
	glass.Arch(13, 6, 7, 42, 1.5, 'T')
	glass.Fade(10, 42, 'y', .9)
	glass.ShadeRect(11, 14, 4, 22, 's')
	glass.ShadeRect(7, 20, 12, 4, 's')
	for x, y := range glass.Painted() {
		if (x+y)%6 == 0 || (y-x+60)%6 == 1 {
			glass.Shade(x, y, paint.Alpha('Q', .4))
		}
	}
	l.Draw(glass, 0, 0)
	l.DressedStone(0, 42, 26, 4, paint.Ramp("SRP"))
	return l
}

// porch is the gabled doorway that ends a level.
func porch(p *paint.Page) *paint.Layer {
	l := p.Layer(80, 100)
	l.Poly(paint.Points(6, 100, 6, 46, 40, 16, 74, 46, 74, 100), 'h')
	stones := l.Blank()
	stones.Tiles("ruin_", "0012", 0, 4, l.W, l.H)
	l.DrawInside(stones, 0, 0)
	for i, c := range paint.Ramp("Pfjih1") {
		y := float64(i)
		l.Line(1, 46+y, 39, 13+y, c)
		l.Line(40, 13+y, 78, 46+y, paint.Mix(c, 'P', .3))
	}
	for i, c := range paint.Ramp("PjiPhP") {
		inset := [...]int{0, 1, 2, 6, 7, 10}[i]
		l.Arch(40, 42+inset, 24-inset, 100, 1.4, c)
	}
	for joint := 1; joint < 8; joint++ {
		v, u := math.Sincos(float64(joint) * math.Pi / 8)
		l.Line(39.5+u*18, 72-v*23, 39.5+u*22, 72-v*28, 'g')
	}
	for _, x := range [...]int{3, 67} {
		for y := 60; y < 100; y += 8 {
			l.DressedStone(x, y, 10, 8, paint.Ramp("jiP"))
		}
	}
	l.Sprite("icon_cross", 36, 29)
	l.DressedStone(38, 0, 4, 15, paint.Ramp("fjP"))
	l.DressedStone(33, 4, 14, 4, paint.Ramp("fjP"))
	for _, at := range paint.Points(8, 42, 5, 48, 9, 54, 60, 34, 64, 40, 62, 46, 68, 60) {
		l.Sprite("ivy", int(at.X), int(at.Y))
	}
	return l
}

// doorLight fills the porch's doorway: steps that climb into candlelight.
func doorLight(p *paint.Page) *paint.Layer {
	l := p.Layer(26, 46)
	for i, c := range paint.Ramp("coyz") {
		l.Arch(13, i*3, 13-i*2, 46, 1.4, c)
	}
	for step := range 4 {
		y, inset := 43-step*4, step*2
		l.Rect(inset, y, 26-2*inset, 3, paint.Ramp("cdoy")[step])
		l.Rect(inset, y-1, 26-2*inset, 1, 'f')
	}
	return l
}

func signpost(p *paint.Page) *paint.Layer {
	l := p.Layer(22, 25)
	l.DressedStone(9, 1, 4, 24, paint.Ramp("dcb"))
	l.DressedStone(1, 3, 20, 12, paint.Ramp("fec"))
	for i, width := range [...]int{14, 10, 12} {
		l.Rect(4, 6+2*i, width, 1, 'b')
	}
	l.Outline('a')
	return l
}
