package coast

import (
	"strconv"

	"threeroads/internal/art/paint"
)

// dunePlants paints what grows beside the beach's track, behind it and before it.
func dunePlants(p *paint.Page) {
	stonePine(p, paint.Points(70, 216, 68, 184, 76, 156, 88, 132),
		paint.Lobes(76, 84, 16, 104, 86, 15, 50, 92, 14, 126, 100, 13, 88, 98, 14, 30, 106, 11, 62, 106, 12, 138, 116, 10),
	).add("coast_stone_pine_a", 64, verge+4)
	stonePine(p, paint.Points(60, 216, 66, 190, 64, 164, 72, 146),
		paint.Lobes(76, 108, 15, 100, 114, 13, 52, 116, 13, 120, 126, 10, 80, 122, 11, 36, 128, 9),
	).add("coast_stone_pine_b", 64, verge+4)

	fence := landmark(p, 112) // scenery near the track is pale and has no outline
	for x := 4; x < fence.W; x += 26 {
		fence.Stand("fence_post", x, verge+3, paint.Swap("dc", "ed"))
		if x > 4 {
			fence.rope(x-24, x-3, verge-8, 2.5, 'e')
		}
	}
	fence.add("coast_fence", 200, verge+4)

	s, leaves := strip(p, 1400), paint.Ramp("klmn")
	s.Foliage(paint.Lobes(44, 254, 20, 74, 264, 17, 28, 272, 16, 280, 268, 14, 302, 272, 11, 930, 262, 17, 956, 270, 13), leaves, paint.Ramp("yz"), 6)
	s.Foliage(paint.Lobes(496, 252, 20, 464, 262, 17, 438, 272, 12, 520, 268, 16, 1190, 266, 15), leaves, paint.Ramp("RT"), 8)
	s.Foliage(paint.Lobes(730, 264, 16, 706, 272, 12), leaves, paint.Ramp("CD"), 9)
	for _, x := range []int{106, 180, 198, 370, 414, 600, 816, 836, 1050, 1230, 1320} {
		s.Blades(float64(x), bottom, float64(16+x%13), 'k', x)
	}
	s.add("coast_shrubs", 232, bottom)
}

// stonePine is a wind-bent pine whose crown is well above the action. The trunk
// runs up through its points, and the last two fork into a bough for each lobe.
func stonePine(p *paint.Page, trunk []paint.Point, crown []paint.Lobe) scene {
	s, rnd := landmark(p, 156), paint.NewRand(len(crown))
	for i, to := range trunk[1:] {
		s.limb(trunk[i], to, float64(7-i), float64(6-i))
	}
	for _, lobe := range crown {
		tip, fork := paint.Point{X: float64(lobe.X), Y: float64(lobe.Y)}, trunk[len(trunk)-1]
		if tip.X < fork.X-20 {
			fork = trunk[len(trunk)-2]
		}
		elbow := paint.Point{X: (fork.X + 2*tip.X) / 3, Y: (fork.Y+tip.Y)/2 + rnd.Float(-2, 4)}
		s.limb(fork, elbow, 4, 3)
		s.limb(elbow, tip, 3, 2)
	}
	s.Rim('d', paint.Left)
	s.Rim('a', paint.Right)
	s.Fade(176, 200, 'e', .45)
	s.Foliage(crown, paint.Ramp("lmnp"), nil, len(crown))
	return s
}

// limb is a length of wood that tapers from one thickness to another.
func (s scene) limb(from, to paint.Point, thick, thin float64) {
	for t := 0.0; t <= 1; t += .02 {
		r := (thick + (thin-thick)*t) / 2
		s.Oval(from.X+(to.X-from.X)*t, from.Y+(to.Y-from.Y)*t, r, r, 'b')
	}
}

// seaWall paints the boulders that carry the beach's track.
func seaWall(p *paint.Page) {
	s := strip(p, trackWidth)
	s.rubble('a', [3]string{"aabcc", "bcdef", "abcde"}, 'P')
	s.add("coast_wall", kerb+2, bottom)
	p.AddFrames("coast_path", 2, func(i int) *paint.Layer { return p.Sprite("path_"+strconv.Itoa(i)).Crop(0, 0, paint.TileSize, 12) })
}

// rubble fills the ground under the track with three courses of boulders that sink into shade.
func (s scene) rubble(gaps paint.Color, ramps [3]string, shade paint.Color) {
	rnd := paint.NewRand(2)
	s.Rect(0, kerb, s.W, bottom-kerb, gaps)
	for course, y := range []int{269, 242, 257} {
		for x := course * 9; x < s.W; x += 27 {
			s.Boulder(x+rnd.Int(-5, 5), y+rnd.Int(-3, 3), rnd.Float(14, 21), rnd.Float(10, 14), paint.Ramp(ramps[course]), x*y)
		}
	}
	s.Rect(0, kerb, s.W, 10, paint.Alpha(shade, .5))
	for y := kerb + 10; y < bottom; y += 4 {
		s.Rect(0, y, s.W, 4, paint.Alpha(shade, .18+float64(y-kerb-10)/70))
	}
}
