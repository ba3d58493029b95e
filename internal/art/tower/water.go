package tower

import "threeroads/internal/art/paint"

const rippleFrames = 6

func (t tileset) water() {
	ramp := paint.Ramp(t.masonry.water)
	glint, body, depth := ramp[0], ramp[1], ramp[2]
	for seed, name := range []string{"calm", "stirred", "rippled"} {
		t.addFrames("water_"+name, rippleFrames, func(l *paint.Layer, frame int) {
			l.Fill(body)
			rnd := paint.NewRand(seed + 3)
			for ripple := range seed + 1 {
				age := (frame + ripple*2) % rippleFrames
				x, y, w := rnd.Int(1, 6)+age/2, rnd.Int(1, 4)+ripple*5, [rippleFrames]int{2, 4, 6, 5, 3, 0}[age]
				l.Rect(x, y, w, 1, paint.Alpha(glint, .7))
				l.Rect(x+2, y+1, w, 1, paint.Alpha(depth, .4))
			}
		})
	}
	t.addFrames("quay", 2, func(l *paint.Layer, frame int) {
		l.Draw(t.bank().Crop(0, 0, tile, 7), 0, 0)
		l.Rect(0, 7, tile, 5, paint.Alpha(depth, .6))
		l.Rect(1+frame*2, 7, 12-frame*2, 1, glint)
	})
	t.addTurned("kerb", func(l *paint.Layer) { l.DressedStone(0, 0, tile, 4, paint.Ramp("652")) })
}

// bank is the masonry that shows under a floor's southern edge.
func (t tileset) bank() *paint.Layer {
	return t.page.Sprite("wall_0").With(paint.Swap("ihga", t.slate[1:]))
}
