package tower

import (
	"fmt"

	"threeroads/internal/art/paint"
)

func (t tileset) floors() {
	slate := paint.Ramp(t.slate)
	t.addFrames("floor", 6, func(l *paint.Layer, i int) {
		l.Sprite(fmt.Sprint(t.floor, "_", i), 0, 0, paint.Swap("54321", t.slate))
		quieten(l, slate[2])
	})
	t.add("sheen", tile-1, tile-1, func(l *paint.Layer) { l.Fill(paint.Alpha(slate[0], .09)) })
	t.addFrames("paving", 2, func(l *paint.Layer, i int) {
		l.Fill(slate[3])
		l.Poly(paint.Points(8, 0, 16, 8, 8, 16, 0, 8), paint.Mix(slate[1], 'h', .5))
		l.Line(0, 7, 7, 0, paint.Mix(slate[0], 'i', .5))
		l.Line(8, 15, 15, 8, slate[4])
		if i == 1 {
			l.Line(6, 3, 8, 8, slate[3])
			l.Line(8, 8, 13, 9, slate[3])
		}
		quieten(l, slate[2])
	})
	t.addFrames("boards", 3, func(l *paint.Layer, i int) {
		// They run north to south, so that they never read as a wall's courses.
		for board := range 2 {
			x, joint := board*8, (board*17+i*13+3)%37 // past the tile's edge, the board runs on
			l.Rect(x, 0, 7, tile, paint.Mix('c', 'h', .5+.2*float64(board)))
			l.Rect(x, 0, 1, tile, paint.Mix('d', 'h', .6))
			l.Rect(x+7, 0, 1, tile, 'a')
			l.Rect(x+2+i, (board*5+i*3)%9, 1, 6, paint.Alpha('b', .5))
			l.Rect(x, joint, 7, 1, 'a')
			l.Dot(x+2, joint+2, 'a')
			l.Dot(x+5, joint+2, 'a')
		}
		quieten(l, 'g')
	})
	t.add("sanctuary", tile, tile, func(l *paint.Layer) {
		l.DressedStone(0, 0, tile, tile, []paint.Color{'f', paint.Mix('e', 'y', .35), 'c'})
		l.Poly(paint.Points(7.5, 1, 14, 7.5, 7.5, 14, 1, 7.5), paint.Mix('d', 'o', .5))
		l.Poly(paint.Points(7.5, 3, 12, 7.5, 7.5, 12, 3, 7.5), 'z')
		l.Oval(7.5, 7.5, 1.6, 1.6, 'o')
		quieten(l, 'c')
	})
	t.addTurned("salt", func(l *paint.Layer) {
		l.Rect(0, 0, tile, 3, paint.Alpha('o', .75))
		for x := 0; x < tile; x += 4 { // a twisted cord
			l.Line(float64(x), 2, float64(x+2), 0, 'z')
			l.Dot(x+2, 1, 'y')
		}
	})
	t.add("shade_below", tile, 7, func(l *paint.Layer) { l.Fill(paint.Alpha('1', .5)) })
	t.add("shade_beside", 6, tile, func(l *paint.Layer) { l.Fill(paint.Alpha('1', .5)) })
}

// quieten lowers a floor's contrast, so that it stays calmer than anything on it.
func quieten(l *paint.Layer, body paint.Color) { l.Fill(paint.Alpha(body, .3)) }

func (t tileset) carpet() {
	cloth := paint.Ramp(t.cloth)
	trim, pattern, hem := cloth[0], cloth[2], cloth[3]
	t.add("carpet", tile, tile, func(l *paint.Layer) { l.Fill(paint.Mix(cloth[1], pattern, .35)) })
	t.add("carpet_lozenge", 12, 12, func(l *paint.Layer) {
		l.Poly(paint.Points(6, 0, 12, 6, 6, 12, 0, 6), pattern)
		l.Rect(5, 5, 2, 2, trim)
	})
	t.addTurned("carpet_hem", func(l *paint.Layer) {
		for y, c := range []paint.Color{hem, pattern, trim, pattern} {
			l.Rect(0, y, tile, 1, c)
		}
	})
}

func (t tileset) bridge() {
	t.addTurned("bridge", func(l *paint.Layer) {
		for x := 0; x < tile; x += 4 {
			for i, c := range paint.Ramp("addc") {
				l.Rect(x+i, 0, 1, tile, paint.Mix(c, 'b', float64(x%12)/30))
			}
			l.Rect(x+2, x*5%13, 1, 3, 'c')
		}
	})
	t.addTurned("bridge_rail", func(l *paint.Layer) {
		for y, c := range paint.Ramp("aeca") {
			l.Rect(0, y, tile, 1, c)
		}
		l.Rect(7, 1, 2, 2, '3')
	})
}
