package ruin

import (
	"math"

	"threeroads/internal/art/paint"
)

// paintNiches makes the round-headed recesses that are set into a wall's face: empty, barred and walled up.
func (m masonry) paintNiches(p *paint.Page) {
	p.Add(m.name+"_niche", niche(p).With(m.stone))

	cell := niche(p)
	for _, x := range [...]int{-6, -2, 2, 6} {
		drop := max(x, -x) / 3
		cell.Rect(14+x, 6+drop, 1, 21-drop, 'h')
	}
	cell.Rect(6, 20, 18, 1, 'g')
	p.Add(m.name+"_cell", cell.With(m.stone))

	tomb := niche(p)
	tomb.Arch(15, 6, 8, 27, 1, 'g')
	tomb.Sprite("icon_cross", 12, 13, paint.Solid('1'))
	tomb.Sprite("icon_cross", 11, 12, paint.Solid('i'))
	p.Add(m.name+"_tomb", tomb.With(m.stone))
	p.Add(m.name+"_blind_arch", m.blindArch(p))
}

// blindArch is a tall recess in the wall behind the playfield.
func (m masonry) blindArch(p *paint.Page) *paint.Layer {
	l, tones := p.Layer(36, 58), paint.Ramp(m.column)
	for i, c := range [...]paint.Color{tones[0], tones[2], tones[1], tones[0], paint.Mix(m.gloom, tones[1], .12)} {
		inset := [...]int{0, 1, 2, 5, 7}[i]
		l.Arch(18, inset, 18-inset, l.H, 1.5, c)
	}
	for _, x := range [...]int{0, 29} {
		l.DressedStone(x, 25, 7, 4, []paint.Color{tones[2], tones[1], tones[0]})
	}
	return l
}

func niche(p *paint.Page) *paint.Layer {
	l := p.Layer(30, 31)
	for i, half := range [...]int{14, 13, 11, 9} {
		l.Arch(15, 14-half, half, 28, 1, paint.Ramp("1hg0")[i])
	}
	for joint := range 7 {
		v, u := math.Sincos(float64(joint) * math.Pi / 6)
		l.Line(15+u*9, 14-v*9, 15+u*13, 14-v*13, '1')
	}
	l.DressedStone(0, 27, 30, 4, paint.Ramp("hg1"))
	return l
}
