package tower

import (
	"math"

	"threeroads/internal/art/paint"
)

// stairs paints the doorway to the next floor, its steps fading into the dark.
func stairs(p *paint.Page) {
	add(p, "tower_stairs", 50, 58, func(l *paint.Layer) {
		const cx, spring = 25, 30 // the arch's axis, and the row it springs from
		for _, ring := range []struct {
			half, top int
			color     paint.Color
		}{{25, 0, '1'}, {24, 1, '6'}, {22, 3, '5'}, {18, 8, '3'}, {16, 10, '0'}} {
			l.Arch(cx, ring.top, ring.half, l.H, 1.25, ring.color)
		}
		for joint := range 7 {
			sin, cos := math.Sincos(math.Pi * float64(joint) / 6)
			l.Line(cx+cos*18, spring-sin*21, cx+cos*23, spring-sin*28, '2')
		}
		for _, y := range []int{39, 48} {
			l.Rect(1, y, 7, 1, '2')
			l.Rect(42, y, 7, 1, '2')
		}
		for step := range 6 {
			l.Rect(9, 54-step*5, 32, 4, paint.Mix('3', '0', float64(step)/6))
			l.Rect(9, 54-step*5, 32, 1, paint.Mix('6', 'A', float64(step)/5))
		}
	})
}
