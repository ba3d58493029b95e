package tower

import (
	"math"

	"threeroads/internal/art/paint"
)

// slant is how much a circle on the floor is flattened by the view.
const slant = .69

// dais paints the round platform of the great hall and the ward that glows on it.
func dais(p *paint.Page) {
	add(p, "tower_dais", 126, 96, func(l *paint.Layer) {
		const cx, cy = 63, 45
		for _, disc := range []struct {
			rx, ry, drop float64
			color        paint.Color
		}{
			{62, 45, 5, '1'}, {61, 44, 4, '2'}, {61, 44, 0, '6'}, {60.5, 43.5, 1, '4'},
			{52, 37, 1, '5'}, {51, 36, 0, '1'}, {50, 35, 1, paint.Mix('2', '3', .6)},
		} {
			l.Oval(cx, cy+disc.drop, disc.rx, disc.ry, disc.color)
		}
		for joint := range 20 {
			sin, cos := math.Sincos(float64(joint) * math.Pi / 10)
			l.Line(cx+cos*51, cy+sin*36, cx+cos*60, cy+sin*44, '2')
		}
	})
	ward := triskele(p)
	pulse := []float64{.3, .36, .44, .5, .44, .36}
	p.AddFrames("tower_ward", len(pulse), func(i int) *paint.Layer { return ward.With(paint.Faded(pulse[i])) })
}

// triskele is three spirals in a double ring.
func triskele(p *paint.Page) *paint.Layer {
	const cx, cy, steps = 47, 33, 300
	l := p.Layer(2*cx, 2*cy)
	for _, r := range []float64{46, 41} {
		l.Oval(cx, cy, r, r*slant, 'C')
		l.Oval(cx, cy, r-1.2, r*slant-1, paint.Erase)
	}
	for arm := range 3 {
		turn := float64(arm)*2*math.Pi/3 - math.Pi/2
		armY, armX := math.Sincos(turn)
		for step := range steps {
			out := float64(step) / steps
			sin, cos := math.Sincos(turn + math.Pi - (1-out)*12)
			r := 1 + out*19
			l.Rect(int(cx+armX*20+cos*r), int(cy+(armY*20+sin*r)*slant), 2, 1, 'C')
		}
	}
	return l
}

// mosaic paints a compass rose set in the floor.
func mosaic(p *paint.Page) {
	add(p, "tower_mosaic", 100, 70, func(l *paint.Layer) {
		const cx, cy = 50, 35
		at := func(angle, r float64) paint.Point {
			return paint.Point{X: cx + math.Cos(angle)*r, Y: cy + math.Sin(angle)*r*slant}
		}
		for i, c := range paint.Ramp("15411dc2") {
			r := []float64{49, 48, 47, 41, 40, 39, 38, 36.5}[i]
			l.Oval(cx, cy, r, r*slant, c)
		}
		for joint := range 24 {
			from, to := at(float64(joint)*math.Pi/12, 41), at(float64(joint)*math.Pi/12, 47)
			l.Line(from.X, from.Y, to.X, to.Y, '2')
		}
		for _, ray := range []int{1, 3, 5, 7, 0, 2, 4, 6} {
			angle, tones := float64(ray)*math.Pi/4, paint.Ramp([]string{"ih", "43"}[ray%2])
			tip := at(angle, float64(36-ray%2*7))
			l.Poly([]paint.Point{at(0, 0), at(angle-math.Pi/4, 11), tip}, tones[0])
			l.Poly([]paint.Point{at(0, 0), at(angle+math.Pi/4, 11), tip}, tones[1])
		}
	})
}
