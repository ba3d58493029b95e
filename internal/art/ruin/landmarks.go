package ruin

import (
	"math"

	"threeroads/internal/art/paint"
)

// statue is a templar who leans on his sword. The ramp runs from outline to highlight in five tones.
func statue(p *paint.Page, ramp string) *paint.Layer {
	tone := paint.Ramp(ramp)
	l := p.Layer(40, 92)
	l.Poly(paint.Points(10, 20, 30, 20, 35, 72, 5, 72), tone[1]) // the cloak
	l.Poly(paint.Points(13, 22, 27, 22, 29, 72, 11, 72), tone[2])
	l.ShadePoly(paint.Points(13, 22, 17, 22, 15, 72, 11, 72), tone[3])
	for _, fold := range paint.Points(9, 8, 16, 15, 24, 25, 31, 33) {
		l.Line(fold.X, 48, fold.Y, 71, paint.Mix(tone[0], tone[1], .5))
	}
	for side, shade := range []paint.Color{tone[3], tone[2]} {
		out := float64(side*2 - 1)
		l.Poly(paint.Points(20+out*13, 24, 20+out*14, 37, 20, 43, 20, 37, 20+out*8, 33, 20+out*8, 24), shade)
		l.Line(20+out*13, 37, 20+out, 43, tone[0])
		l.Oval(20+out*10, 23, 5, 4, shade)
		l.Line(20+out*7, 27, 20+out*13, 27, tone[1])
	}
	l.Rect(19, 24, 2, 9, tone[1])
	l.Rect(16, 26, 8, 2, tone[1])
	l.DressedStone(18, 46, 4, 26, []paint.Color{tone[4], tone[3], tone[0]})
	l.DressedStone(12, 44, 16, 3, []paint.Color{tone[4], tone[3], tone[0]})
	l.Oval(20, 39, 3, 3, tone[4])
	l.Arch(20, 2, 7, 19, 1, tone[2]) // the helm
	l.ShadeRect(13, 2, 5, 17, tone[3])
	l.ShadeRect(25, 2, 2, 17, tone[1])
	l.Rect(15, 10, 10, 2, tone[0])
	l.Rect(19, 12, 2, 5, tone[0])
	l.Rect(14, 19, 12, 1, tone[0])
	l.Rim(tone[4], paint.Top)
	cut := []paint.Color{tone[3], tone[2], tone[1]}
	l.DressedStone(3, 72, 34, 4, cut)
	l.DressedStone(6, 76, 28, 11, cut)
	l.DressedStone(1, 87, 38, 5, cut)
	l.Rect(11, 79, 18, 1, tone[1])
	l.Rect(13, 82, 14, 1, tone[1])
	l.Outline(tone[0])
	return l
}

// brokenArch is what is left of a cloister's bay.
func brokenArch(p *paint.Page) *paint.Layer {
	l := p.Layer(76, 84)
	l.Poly(paint.Points(2, 84, 2, 20, 10, 20, 10, 12, 26, 12, 26, 4, 50, 4, 50, 20, 58, 20, 58, 36, 74, 36, 74, 84), 'h')
	stones := l.Blank()
	stones.Tiles("ruin_", "0012", 2, 4, l.W, l.H)
	l.DrawInside(stones, 0, 0)
	l.ShadeRect(0, 0, l.W, l.H, paint.Alpha('Q', .35))
	for i, c := range []paint.Color{'P', 'i', 'h', 'P', paint.Erase} {
		inset := [...]int{0, 1, 2, 5, 6}[i]
		l.Arch(36, 22+inset, 22-inset, 84, 1.5, c)
	}
	l.Rim('T', paint.Top)
	l.Outline('P')
	for _, at := range paint.Points(4, 20, 2, 27, 6, 34, 40, 4, 44, 10, 62, 36, 66, 43) {
		l.Sprite("ivy", int(at.X), int(at.Y))
	}
	return l
}

// timber paints a beam three pixels thick, lit along one edge.
func timber(l *paint.Layer, x0, y0, x1, y1 float64) {
	across := paint.Point{X: 1}
	if math.Abs(x1-x0) > math.Abs(y1-y0) {
		across = paint.Point{Y: 1}
	}
	for i, c := range paint.Ramp("adcba") {
		dx, dy := across.X*float64(i-2), across.Y*float64(i-2)
		l.Line(x0+dx, y0+dy, x1+dx, y1+dy, c)
	}
}

// greatWheel is the frame that a ring of moving platforms runs round.
func greatWheel(p *paint.Page) *paint.Layer {
	const radius, middle, spokes = 88, 92, 12
	l := p.Layer(2*middle, 2*middle)
	for spoke := range spokes {
		v, u := math.Sincos(2 * math.Pi * float64(spoke) / spokes)
		timber(l, middle, middle, middle+u*radius, middle+v*radius)
	}
	for _, rim := range [...]float64{radius + 3, radius / 2} {
		for at, d := range paint.InOval(middle, middle, rim, rim) {
			if depth := int((1 - d) * rim); depth < 6 {
				l.Dot(at.X, at.Y, paint.Ramp("adccba")[depth])
			}
		}
	}
	for i, c := range paint.Ramp("1435") {
		size := float64(12 - 3*i + min(i, 1)*2)
		l.Oval(middle, middle, size, size, c)
	}
	l.ShadeRect(0, 0, l.W, l.H, paint.Alpha('Q', .5)) // so that it is not taken for a floor
	return l
}

// giantSkull lies half sunk in the catacombs' floor.
func giantSkull(p *paint.Page) *paint.Layer {
	l := p.Layer(68, 58)
	l.Oval(34, 27, 31, 25, '3')
	l.Rect(16, 40, 36, 18, '3')
	light := l.Blank()
	light.Oval(31, 24, 28, 23, '4')
	light.Rect(16, 40, 32, 18, '4')
	light.Oval(26, 15, 18, 12, '5')
	light.Oval(21, 10, 7, 4, '6')
	l.DrawInside(light, 0, 0)
	for _, x := range [...]float64{21, 46} {
		l.Oval(x, 33, 10, 9, '3')
		l.Oval(x, 32, 9, 8, '1')
		l.Oval(x, 35, 4, 4, 'V')
		l.Oval(x, 35, 2, 2, 'W')
	}
	l.Poly(paint.Points(34, 37, 39, 47, 29, 47), '1')
	for x := 17; x < 50; x += 6 {
		l.DressedStone(x, 50, 5, 8, paint.Ramp("652"))
	}
	crack := paint.Points(42, 3, 39, 9, 44, 13, 41, 20)
	for i, to := range crack[1:] {
		l.Line(crack[i].X, crack[i].Y, to.X, to.Y, '2')
	}
	l.Outline('1')
	return l
}

func crystals(p *paint.Page) *paint.Layer {
	l := p.Layer(48, 48)
	for _, tip := range paint.Points(9, 18, 38, 12, 22, 1, 3, 33, 45, 30, 28, 26) {
		foot := 24 + (tip.X-24)*.4
		neck := paint.Point{X: tip.X + (foot-tip.X)*.2, Y: tip.Y + 7}
		shard := l.Blank()
		shard.Poly(paint.Points(tip.X, tip.Y, neck.X+5, neck.Y, foot+4, 48, foot-4, 48, neck.X-4, neck.Y), 'R')
		shard.ShadePoly(paint.Points(tip.X, tip.Y, neck.X+1, neck.Y, foot, 48, foot-4, 48, neck.X-4, neck.Y), 'S')
		shard.Line(tip.X, tip.Y+1, foot, 47, 'T')
		shard.Rim('U', paint.Top)
		shard.Outline('P')
		l.Draw(shard, 0, 0)
	}
	l.Fade(28, 48, 'P', .5)
	return l
}

func trebuchet(p *paint.Page) *paint.Layer {
	l := p.Layer(96, 100)
	l.Line(9, 4, 5, 34, 'i') // the sling
	l.Boulder(6, 38, 4, 4, paint.Ramp("13456"), 4)
	timber(l, 8, 4, 74, 56)
	l.Line(72, 56, 72, 64, '4')
	for y := 64; y < 80; y += 5 {
		l.DressedStone(62, y, 22, 5, paint.Ramp("cba"))
	}
	l.Rect(65, 64, 2, 15, '3')
	l.Rect(79, 64, 2, 15, '3')
	timber(l, 36, 72, 64, 72)
	timber(l, 26, 92, 52, 38)
	timber(l, 74, 92, 52, 38)
	timber(l, 12, 91, 88, 91)
	for _, hub := range paint.Points(24, 93, 76, 93, 52, 39) {
		for i, c := range paint.Ramp("acb5") {
			size := [...]float64{7, 6, 4, 2}[i]
			l.Oval(hub.X, hub.Y, size, size, c)
		}
	}
	l.ShadeRect(0, 0, l.W, l.H, paint.Alpha('A', .25))
	return l
}

func pavilion(p *paint.Page) *paint.Layer {
	l := p.Layer(64, 62)
	l.Poly(paint.Points(32, 8, 58, 30, 62, 62, 2, 62, 6, 30), '5')
	for x := 6.0; x < 58; x += 14 {
		l.ShadePoly(paint.Points(32, 8, x+7, 30, x+7+(x-25)/7, 62, x+(x-32)/7, 62, x, 30), 'r')
	}
	l.ShadePoly(paint.Points(32, 8, 64, 30, 64, 62, 46, 62, 44, 30), paint.Alpha('1', .35))
	l.ShadeRect(0, 31, l.W, 5, paint.Alpha('1', .4))
	for x := 9.0; x < 58; x += 6.5 {
		l.Oval(x, 31, 3, 3, '6')
	}
	l.Rect(6, 29, 52, 2, 'o')
	l.Poly(paint.Points(32, 37, 42, 62, 22, 62), '1')
	l.Poly(paint.Points(32, 46, 37, 62, 27, 62), 'c')
	l.Rect(31, 1, 2, 8, 'o')
	l.Outline('1')
	return l
}

// bellFrame is the trestle that the great bell hangs from.
func bellFrame(p *paint.Page) *paint.Layer {
	l := p.Layer(96, 116)
	for _, side := range [...]float64{-1, 1} {
		timber(l, 48+side*44, 116, 48+side*28, 68)
		timber(l, 48+side*27, 116, 48+side*27, 18)
		timber(l, 48+side*40, 24, 48, 3)
	}
	timber(l, 14, 22, 82, 22)
	l.Sprite("icon_cross", 44, 10)
	return l
}
