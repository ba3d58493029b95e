package teis

import "threeroads/internal/art/paint"

// Measures of the logo, in pixels.
const (
	logoMargin = 4  // room for the outline
	logoDepth  = 4  // of the letters' sides, seen below them
	towerGap   = 60 // between the words: on the title screen the Spirit Tower stands there
	wordWidth  = 168
)

// paintLogo sets THREE ROADS in cast gold, with a bell hung in the O.
func paintLogo(p *paint.Page) {
	face := p.Layer(2*(wordWidth+logoMargin)+towerGap, capHeight+2*logoMargin+14)
	left, right := word(p, "THREE"), word(p, "ROADS")
	leftX, rightX := (face.W-towerGap)/2-left.W, (face.W+towerGap)/2
	face.Draw(left, leftX, logoMargin)
	face.Draw(right, rightX, logoMargin)
	gild(face)

	logo := face.Blank()
	for depth, c := range paint.Ramp("qqrc") { // far side first
		logo.Draw(face.With(paint.Solid(c)), 0, logoDepth-depth)
	}
	logo.Draw(face, 0, 0)
	ruleY := logoMargin + capHeight + logoDepth + 6
	rule(logo, leftX, ruleY, left.W)
	rule(logo, rightX, ruleY, right.W)
	logo.Outline('1')
	logo.Sprite("logo_bell", rightX+letter(p, 'R').W+10, logoMargin+7)
	logo.Outline('0')
	p.Add("logo", logo)
}

func word(p *paint.Page, letters string) *paint.Layer {
	l, x := p.Layer(wordWidth, capHeight), 0
	for _, r := range letters {
		shape := letter(p, r)
		l.Draw(shape, x, 0)
		x += shape.W + 2
		if r == 'R' || r == 'O' { // their curves and legs leave room of their own
			x--
		}
	}
	return l.Trim()
}

// gild shades the letters like polished metal: sky above, a dark horizon, and firelight below.
func gild(face *paint.Layer) {
	metal := face.Blank()
	metal.Gradient(logoMargin, logoMargin+17, paint.Ramp("8zzy"))
	metal.Gradient(logoMargin+17, logoMargin+capHeight, []paint.Color{'o', paint.Mix('o', 'y', .5), 'y', 'y'})
	face.DrawInside(metal, 0, 0)
	face.Rim('o', paint.Right)
	face.Rim('z', paint.Bottom|paint.Left)
	face.Rim('8', paint.Top)
}

// rule underlines a word, with three studs for the three bells.
func rule(l *paint.Layer, x, y, w int) {
	centre := x + w/2
	for _, from := range []int{x + 4, centre + 20} {
		l.Rect(from, y, w/2-24, 1, 'e')
	}
	for i := -1; i <= 1; i++ {
		cx, cy, r := float64(centre+i*11)+.5, float64(y)+.5, 3.5-float64(i*i)
		l.Poly(paint.Points(cx, cy-r, cx+r, cy, cx, cy+r, cx-r, cy), 'y')
		l.Dot(int(cx), y-1, '8')
	}
}
