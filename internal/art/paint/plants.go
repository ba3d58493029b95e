package paint

import (
	"math"
	"slices"
	"strconv"
)

// Lobe is one round mass of leaves.
type Lobe struct{ X, Y, R int }

// Lobes groups x, y, r, x, y, r...
func Lobes(values ...int) []Lobe {
	var lobes []Lobe
	for v := range slices.Chunk(values, 3) {
		lobes = append(lobes, Lobe{v[0], v[1], v[2]})
	}
	return lobes
}

// Foliage paints lobes of leaves, back to front, in a ramp from dark to light.
// Bloom is nil, or the petal and highlight colours of flowers.
func (l *Layer) Foliage(lobes []Lobe, ramp, bloom []Color, seed int) {
	rnd := NewRand(seed)
	for _, lobe := range lobes {
		l.Oval(float64(lobe.X), float64(lobe.Y), float64(lobe.R), float64(lobe.R)*.8, ramp[0])
		leaves := lobe.leaves(len(ramp), rnd)
		for _, f := range leaves {
			l.Sprite("leaves_"+strconv.Itoa(rnd.Int(0, 2)), f.x-rnd.Int(1, 2), f.y-rnd.Int(1, 2), Solid(ramp[f.tone]))
		}
		for _, f := range leaves {
			if bloom != nil && f.tone > 0 && rnd.Int(0, 5) == 0 {
				l.Rect(f.x, f.y-1, 2, 2, bloom[0])
				l.Dot(f.x, f.y-1, bloom[1])
			}
		}
	}
}

type leaf struct{ x, y, tone int }

// leaves covers the lobe in stamps, darkest first, toned by how near they are to its lit shoulder.
func (b Lobe) leaves(tones int, rnd *Rand) []leaf {
	var leaves []leaf
	for y := -b.R; y <= b.R; y += 3 {
		for x := -b.R + y&1*2; x <= b.R; x += 4 {
			u, v, r := float64(x), float64(y)*1.25, float64(b.R)
			if math.Hypot(u, v) < r {
				lit := 1 - math.Hypot(u+r*.4, v+r*.65)/(r*1.55)
				tone := int(lit*float64(tones) + rnd.Float(-.25, .25))
				leaves = append(leaves, leaf{b.X + x, b.Y + y, max(0, min(tones-1, tone))})
			}
		}
	}
	slices.SortStableFunc(leaves, func(a, b leaf) int { return a.tone - b.tone })
	return leaves
}

// Pine paints the silhouette of a distant pine, h tall.
func (l *Layer) Pine(x, base, h int, c Color) {
	for j := range h {
		w := int(float64(j)*.2 + float64(j%4)*.55*min(1, float64(j)/8))
		l.Rect(x-w, base-h+j, 2*w+1, 1, c)
	}
}

// Bough paints a bare tree from its foot, leaning angle radians from upright.
// It returns the tips of the twigs, for hanging foliage on.
func (l *Layer) Bough(x, y, angle, length, width float64, c Color, rnd *Rand) []Point {
	for range int(length) {
		angle += rnd.Float(-.13, .13)
		x, y = x+math.Sin(angle), y-math.Cos(angle)
		l.Rect(Round(x-width/2), Round(y), max(1, Round(width)), max(1, Round(width*.7)), c)
	}
	if length < 7 {
		return []Point{{x, y}}
	}
	var tips []Point
	for _, turn := range [...]float64{-1, 1} {
		tips = append(tips, l.Bough(x, y, angle*.8+turn*rnd.Float(.35, .75), length*rnd.Float(.58, .8), width*.62, c, rnd)...)
	}
	return tips
}

// Blades paints a fan of grass, up to h tall.
func (l *Layer) Blades(x, base, h float64, c Color, seed int) {
	rnd := NewRand(seed)
	for i := -3.0; i <= 3; i++ {
		tall := h * rnd.Float(.6, 1) * (1 - math.Abs(i)*.1)
		l.Poly(Points(x+i*2-1.5, base, x+i*2.6-.8, base-tall*.6, x+i*4.4+2, base-tall,
			x+i*2.6+1, base-tall*.55, x+i*2+1.5, base), c)
	}
}
