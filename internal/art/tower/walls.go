package tower

import (
	"fmt"

	"threeroads/internal/art/paint"
)

// copingWidth is the rim of dressed stone round a wall's top, in pixels.
const copingWidth = 8

func (t tileset) walls() {
	stone := paint.Swap("jihga", t.stone)
	t.addFrames("face", 3, func(l *paint.Layer, i int) { l.Sprite(fmt.Sprint(t.face, "_", i), 0, 0, stone) })
	t.add("false_face", tile, tile, func(l *paint.Layer) {
		l.Sprite(t.face+"_0", 0, 0, stone)
		l.Sprite("wall_crack", 0, 0, stone)
	})
	t.add("plinth", tile, 6, func(l *paint.Layer) {
		ramp := paint.Ramp(t.stone)
		for y, tone := range []int{0, 1, 2, 3, 3, 4} {
			l.Rect(0, y, tile, 1, ramp[tone])
		}
		l.Rect(tile-1, 1, 1, 5, ramp[4])
	})
	t.jambs()
	t.wallTops()
}

// jambs end a wall's face in long and short stones, or a way through it would pass for more wall.
func (t tileset) jambs() {
	const long, short = 8, 5 // pixels
	west := t.page.Layer(long+1, tile)
	for course, width := range []int{long, short} {
		west.Rect(0, course*tile/2, width+1, tile/2, '1')
		west.DressedStone(1, course*tile/2, width-1, tile/2, paint.Ramp(t.stone))
	}
	t.page.Add(t.name+"_jamb_west", west)
	t.page.Add(t.name+"_jamb_east", paint.Flip(west))
}

func (t tileset) wallTops() {
	t.add("core", tile, tile, func(l *paint.Layer) {
		l.Sprite("wall_0", 0, 0, paint.Swap("ihga", "1110"))
		l.Fill(paint.Alpha('0', .6))
	})
	ramp := paint.Ramp(t.coping)
	coping := []paint.Color{ramp[0], paint.Mix(ramp[1], ramp[0], .45), '1'}
	const near, far, side = copingWidth, copingWidth + tile, tile + 2*copingWidth
	t.add("coping_corners", side, side, func(l *paint.Layer) {
		for _, at := range [][2]int{{0, 0}, {far, 0}, {0, far}, {far, far}} {
			l.DressedStone(at[0], at[1], copingWidth, copingWidth, coping)
		}
	})
	t.add("coping_sides", side, side, func(l *paint.Layer) {
		for _, edge := range []int{0, far} {
			l.DressedStone(near, edge, tile, copingWidth, coping)
			l.DressedStone(edge, near, copingWidth, tile, coping)
		}
	})
	t.add("coping_corner", copingWidth, copingWidth, func(l *paint.Layer) { l.DressedStone(0, 0, l.W, l.H, coping) })
	t.addTurned("coping", func(l *paint.Layer) { l.DressedStone(0, 0, tile, copingWidth, coping) })
	t.add("coping_crack", tile, tile, func(l *paint.Layer) { l.Sprite("wall_crack", 0, 0, paint.Swap("aijh", "1"+t.coping[:1]+t.coping)) })
}
