package tower

import "threeroads/internal/art/paint"

// flankWidth is how much of a pit's east and west walls is seen from above, in pixels.
const flankWidth = 7

// pit paints a shaft: walls whose courses shrink and darken as they go down, and rubble far below.
// All but its lip is unlit, so that a drop shows in the darkest room.
func (t tileset) pit() {
	slate := paint.Ramp(t.slate)
	abyss, stone := paint.RGB(4, 3, 11), paint.Mix(slate[0], paint.RGB(132, 104, 200), .45) // the rules veil these by half
	t.addFrames("pit", 3, func(l *paint.Layer, variant int) {
		l.Fill(abyss)
		rnd := paint.NewRand(variant + 11)
		for range variant * 2 {
			x, y, w := rnd.Int(1, 11), rnd.Int(1, 13), rnd.Int(2, 4)
			l.Rect(x, y, w+1, 2, paint.Mix(abyss, stone, .17))
			l.Rect(x, y, w-1, 1, paint.Mix(abyss, stone, .34))
		}
	})
	shaft := t.shaft(stone, abyss)
	t.page.Add(t.name+"_pit_side", shaft.Crop(0, 0, tile, tile))
	t.page.Add(t.name+"_pit_depths", shaft.Crop(0, tile, tile, tile))
	t.add("pit_gloom", tile, tile, func(l *paint.Layer) {
		for y := range l.H {
			l.Rect(0, y, l.W, 1, paint.Alpha(abyss, min(1, float64(y/3)/4)))
		}
	})
	t.add("pit_flank", flankWidth, tile, func(l *paint.Layer) {
		for x := range l.W {
			tone := paint.Mix(stone, abyss, .3+.2*float64(x/2))
			l.Rect(x, 0, 1, l.H, tone)
			for y := x; y < x+tile; y += tile / 2 { // joints slant as they sink
				l.Dot(x, y%tile, paint.Mix(tone, abyss, .7))
			}
		}
	})
	t.addTurned("pit_lip", func(l *paint.Layer) {
		l.DressedStone(0, 0, 9, 3, []paint.Color{slate[0], slate[1], '0'})
		l.DressedStone(9, 0, 7, 4, []paint.Color{slate[1], slate[2], '0'})
	})
}

// shaft is two tiles of a pit's northern wall.
func (t tileset) shaft(stone, abyss paint.Color) *paint.Layer {
	l := t.page.Layer(tile, 2*tile)
	top := 0
	for course, height := range []int{6, 5, 5, 4, 4, 3, 3} {
		body := paint.Mix(stone, abyss, [...]float64{.05, .35, .55, .68, .78, .86, .93}[course])
		tones := []paint.Color{paint.Mix(body, stone, .5/float64(course+1)), body, paint.Mix(body, abyss, .7)}
		width := tile / (1 + min(course, 1))
		for x := -course * 3 % width; x < tile; x += width {
			l.DressedStone(x, top, width, height, tones)
		}
		top += height
	}
	return l
}
