package coast

import (
	"math"
	"slices"

	"threeroads/internal/art/paint"
)

// cliff paints a headland that stands in the sea: leaning slabs under a cap of
// turf, with surf at the foot. It returns the height of the crest at any column.
func (s scene) cliff(crest []paint.Point, foot, seed int) func(x int) int {
	heights, left := paint.Skyline(crest, .05, seed), int(crest[0].X)
	right := left + len(heights)
	top := func(x int) int { return heights[max(0, min(len(heights)-1, x-left))] }

	rock, rnd := s.Blank(), paint.NewRand(seed)
	for x := left + 4; x < right-10; x += rnd.Int(7, 14) {
		slab(rock, x, top(x)+2, foot+rnd.Int(-3, 2), min(17, right-x-2), rnd)
	}
	rock.Mask(func(x, y int) bool { return y > top(x) })
	rock.Fade((top((left+right)/2)+foot)/2, foot+2, 'V', .5)
	s.Draw(rock, 0, 0)

	turf := []paint.Color{paint.Mix('l', 'C', .35), paint.Mix('m', 'D', .25), paint.Mix('n', 'D', .3), paint.Mix('p', 'E', .3)}
	for x := left; x < right; x++ {
		inland := float64(min(x-left, right-x))
		deep := int(min(inland+3, 11+inland/12, 18) + 2*math.Sin(float64(x)/4) + math.Sin(float64(x)/1.7))
		for tone, h := range []int{deep + 2, deep, deep - 4, deep / 3} {
			s.Rect(x, top(x)-1, 1, h, turf[tone])
		}
	}
	for x := left - 14; x < right; x += rnd.Int(14, 56) {
		s.rocks(paint.Lobes(x, foot-1, rnd.Int(3, 6), x+10, foot+1, rnd.Int(3, 5)), paint.Ramp("V4567"))
	}
	for x := left - 22; x < right+10; x += 6 {
		s.Rect(x, foot+rnd.Int(2, 4), rnd.Int(4, 10), 1, '8')
	}
	return top
}

// slab paints one column of rock, w wide, whose lit left face steps outwards on its way down.
func slab(l *paint.Layer, x, top, foot, w int, rnd *paint.Rand) {
	edge := paint.Points(float64(x), float64(top))
	for y, lean := top+rnd.Int(12, 26), 1; y < foot-6; y += rnd.Int(14, 30) {
		edge = append(edge, paint.Points(float64(x-lean), float64(y), float64(x-lean-3), float64(y+3))...)
		lean += 3
	}
	edge = append(edge, paint.Point{X: edge[len(edge)-1].X - 3, Y: float64(foot)})
	l.Poly(slices.Concat(edge, paint.Points(float64(x+w+4), float64(foot), float64(x+w), float64(top))), paint.Mix('4', 'C', .2))

	face := slices.Clone(edge)
	for _, corner := range slices.Backward(edge) {
		face = append(face, paint.Point{X: corner.X + rnd.Float(4, 8), Y: min(corner.Y+2, float64(foot))})
	}
	l.ShadePoly(face, paint.Choose(rnd, paint.Mix('j', 'D', .2), paint.Mix('6', '5', .4)))
	for i := 1; i+1 < len(edge); i += 2 {
		l.Line(edge[i].X, edge[i].Y, edge[i+1].X, edge[i+1].Y, '7')
	}
}
