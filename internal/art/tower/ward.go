package tower

import (
	"math"

	"threeroads/internal/art/paint"
)

// ward is the bubble round the boss, with three gleams that chase each other round its rim.
func ward(p *paint.Page) {
	const frames, gleams, rx, ry = 8, 3, 35.0, 39.0
	p.AddFrames("boss_ward", frames, func(frame int) *paint.Layer {
		l := p.Layer(2*rx, 2*ry)
		for y := range l.H {
			for x := range l.W {
				dx, dy := (float64(x)+.5-rx)/rx, (float64(y)+.5-ry)/ry
				gleam := math.Sin(gleams*math.Atan2(dy, dx)-2*math.Pi*float64(frame)/frames) > .5
				switch out := math.Hypot(dx, dy); {
				case out > 1:
				case out > .95 && gleam:
					l.Dot(x, y, 'E')
				case out > .97:
					l.Dot(x, y, paint.Alpha('D', .7))
				case out > .88:
					l.Dot(x, y, paint.Alpha('D', .22))
				case out > .76:
					l.Dot(x, y, paint.Alpha('C', .12))
				}
			}
		}
		return l
	})
}
