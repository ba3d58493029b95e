package coast

import "threeroads/internal/art/paint"

// pier paints the docks' track: planks on piles, over dark water.
func pier(p *paint.Page) {
	s, rnd := strip(p, trackWidth), paint.NewRand(6)
	s.Rect(0, kerb, s.W, bottom-kerb, '1')
	s.Gradient(250, bottom, []paint.Color{'k', paint.Mix('k', 'V', .5), 'V', 'V'})
	for range 90 {
		s.Rect(rnd.Int(0, s.W), rnd.Int(254, bottom), rnd.Int(4, 14), 1, paint.Alpha('W', .35))
	}
	for x := 0; x < s.W; x += 80 {
		s.Rect(x+44, kerb, 6, 24, paint.Mix('a', '1', .4))
		for thick := range 3 {
			left, y := float64(x), float64(thick)
			s.Line(left+8, 238+y, left+84, 253+y, paint.Ramp("baa")[thick])
			s.Line(left+8, 253+y, left+84, 238+y, paint.Ramp("cba")[thick])
		}
	}
	for x := 0; x < s.W; x += 80 {
		s.pile(x, rnd)
	}
	s.deck(rnd)
	for _, x := range []int{126, 366, 526} {
		s.Sprite("coast_tyre", x-7, kerb+2)
	}
	s.Sprite("coast_lifebuoy", 278, kerb+6)
	s.rope(170, 240, kerb+6, 9, 'e')
	s.rope(170, 240, kerb+7, 9, 'c')
	s.add("coast_pier", verge-1, bottom)

	post := landmark(p, 24) // hides the joint between two tracks
	for y := kerb + 2; y < bottom; y += 10 {
		post.DressedStone(2, y, 20, 10, hazed("jig", 'P', float64(y-kerb)/60))
	}
	post.DressedStone(0, verge-1, 24, kerb+5-verge, paint.Ramp("7jh"))
	post.add("coast_threshold", verge-1, bottom)

	buoys := strip(p, 1400)
	for i, x := range []int{120, 470, 690, 1130} {
		for j, h := range []int{26, 32, 20}[:2+i%2] { // mooring posts
			buoys.Rect(x+j*9, bottom-h, 8, h, '1')
			buoys.Rect(x+j*9, bottom-h, 3, h, '2')
			buoys.Rect(x+j*9, bottom-h, 8, 2, '4')
			buoys.Rect(x+j*9, bottom-14, 8, 3, 'b')
		}
		buoys.Stand("coast_buoy", x+110+i*23, bottom)
	}
	buoys.add("coast_moorings", 232, bottom)
}

// pile is a post with weed and mussels at the tide line.
func (s scene) pile(x int, rnd *paint.Rand) {
	for i, c := range paint.Ramp("acddccbbba") {
		s.Rect(x+i, kerb, 1, 34, c)
		weed := rnd.Int(5, 10)
		s.Rect(x+i, kerb+34-weed, 1, weed, paint.Ramp("kmmmllllkk")[i])
	}
	s.Rect(x, kerb, 10, 11, paint.Alpha('1', .5))
	s.Rect(x-3, kerb+34, 16, 1, 'W')
	s.Rect(x, kerb+36, 9, 1, 'k')
}

// deck is the planks, seen end on, and the beam that carries them.
func (s scene) deck(rnd *paint.Rand) {
	for x := 0; x < s.W; x += 16 { // the planks are wide and close in tone, so that they do not strobe
		wood := paint.Mix('e', paint.Choose(rnd, paint.Ramp("jjfi")...), .4)
		for y := verge; y < kerb; y++ {
			slant := (kerb - y) / 3
			s.Rect(x+slant, y, 16, 1, wood)
			s.Dot(x+slant, y, paint.Mix(wood, 'c', .4))
		}
		s.Rect(x+rnd.Int(5, 9), rnd.Int(verge+5, kerb-5), 4, 1, paint.Mix(wood, 'd', .4))
		s.Dot(x+8, kerb-3, 'i')
	}
	s.Rect(0, verge-1, s.W, 1, 'f')
	s.Rect(0, verge, s.W, 2, 'd')
	s.Rect(0, verge+2, s.W, 1, paint.Alpha('b', .3))
	s.Rect(0, kerb-1, s.W, 1, 'f')
	for x := 0; x < s.W; x += 80 {
		s.DressedStone(x+5, kerb, 80, 7, paint.Ramp("dca"))
		s.Rect(x+rnd.Int(14, 50), kerb+3, rnd.Int(8, 20), 1, 'b')
		s.Rect(x+1, kerb+2, 2, 2, '6')
		s.Rect(x+8, kerb+2, 2, 2, '6')
	}
}
