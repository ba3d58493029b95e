package coast

import "threeroads/internal/art/paint"

// waterfront is the row on which the far side of the harbour stands.
const waterfront = 146

// shipyard paints the far side of the harbour: the yard, a freighter and the town.
func shipyard(p *paint.Page) {
	yard := landmark(p, 560)
	for i, x := range []int{70, 170, 430} {
		yard.crane(x, 62+i%2*16, hazed([]string{"rst", "ABC", "oyz"}[i], 'D', .3))
	}
	yard.containers(20, 12, waterfront, 3, 1)
	for i := range 6 { // the saw-toothed roof of the slipway's shed
		x := 240 + i*22
		yard.Poly(paint.Points(float64(x), 122, float64(x), 110, float64(x+22), 122), paint.Mix('t', '5', .45))
		yard.Rect(x, 111, 2, 11, '7')
		yard.Rect(x, 122, 22, waterfront-122, paint.Mix('6', 'D', .25))
		yard.Rect(x, 122, 22, 2, '5')
		yard.Rect(x+20, 122, 2, waterfront-122, '5')
		yard.window(x+5, 128, 3, 4, '4')
		yard.window(x+12, 128, 3, 4, '4')
	}
	yard.containers(392, 9, waterfront, 4, 2)
	yard.mole(6, 554)
	yard.add("coast_shipyard", 40, 160)

	freighter(p).add("coast_freighter", 92, 160)
	harbourTown(p).add("coast_town", 66, 160)
}

// crane is a gantry with its boom over the water. The ramp is its paint, dark to light.
func (s scene) crane(x, top int, ramp []paint.Color) {
	left, boom := float64(x), float64(top+14)
	for y := boom + 8; y < waterfront-20; y += 14 {
		s.Line(left, y, left+18, y+14, ramp[0])
		s.Line(left, y+14, left+18, y+14, ramp[0])
	}
	for _, leg := range []int{x, x + 18} {
		s.Rect(leg, top+14, 3, waterfront-top-14, ramp[1])
		s.Rect(leg, top+14, 1, waterfront-top-14, ramp[2])
	}
	for _, reach := range []float64{-50, -24, 20, 36} {
		s.Line(left+2, float64(top-8), left+reach, boom, ramp[0])
	}
	s.Rect(x+1, top-8, 2, 22, ramp[1])
	s.Rect(x-54, top+14, 94, 4, ramp[1])
	s.Rect(x-54, top+14, 94, 1, ramp[2])
	for i := x - 52; i < x+38; i += 4 {
		s.Rect(i, top+16, 2, 1, ramp[0])
	}
	s.DressedStone(x+20, top+7, 15, 8, paint.Ramp("875"))
	s.Rect(x-12, top+18, 8, 6, '7')
	s.window(x-11, top+19, 4, 3, '4')
	s.Rect(x-40, top+18, 1, 18, '4')
	s.Rect(x-33, top+18, 1, 18, '4')
	s.container(x-44, top+36, 'W')
	s.halo(x+2, top-9, 5, 's', 1)
	s.halo(x-53, top+14, 4, 's', 1)
}

func (s scene) container(x, y int, c paint.Color) {
	c = paint.Mix(c, '6', .35)
	s.DressedStone(x, y, 16, 7, []paint.Color{paint.Mix(c, '8', .3), c, paint.Mix(c, '3', .5)})
	for i := 3; i < 14; i += 2 {
		s.Rect(x+i, y+2, 1, 3, paint.Mix(c, '3', .2))
	}
}

// containers stacks a row of them, up to tallest high.
func (s scene) containers(x, count, base, tallest, seed int) {
	rnd := paint.NewRand(seed)
	for i := range count {
		for j := range rnd.Int(1, tallest) {
			s.container(x+i*16, base-7-j*7, paint.Choose(rnd, paint.Ramp("sBWy7tC")...))
		}
	}
}

// mole is a low stone quay with a row of lamps, which the water mirrors.
func (s scene) mole(left, right int) {
	s.Rect(left, waterfront, right-left, 6, paint.Mix('4', 'V', .3))
	s.Rect(left, waterfront, right-left, 2, '6')
	s.reflection(left, right, waterfront+6)
	for x := left + 8; x < right; x += 38 {
		s.Rect(x, waterfront+2, 2, 3, '2')
		s.halo(x, waterfront-4, 6, 'y', .7)
		for y := waterfront + 7; y < waterfront+14; y += 2 {
			s.lights.Rect(x-2+y%3, y, 4, 1, paint.Alpha('o', .5))
		}
	}
}

func (s scene) reflection(left, right, y int) {
	rnd := paint.NewRand(left)
	for x := left; x < right-12; x += 5 {
		s.Rect(x, y+rnd.Int(0, 4), rnd.Int(5, 12), 1, paint.Alpha('A', .35))
		s.Rect(x, y, rnd.Int(0, 4), 1, 'E')
	}
}

func freighter(p *paint.Page) scene {
	s := landmark(p, 220)
	s.containers(30, 8, 138, 4, 7)
	s.DressedStone(186, 104, 10, 34, hazed("tsr", 'D', .2))
	s.Rect(186, 104, 10, 3, '3')
	s.DressedStone(164, 110, 22, 28, paint.Ramp("876"))
	s.DressedStone(160, 108, 28, 6, paint.Ramp("885"))
	for i := range 12 {
		s.window(167+i%4*4, 117+i/4*6, 2, 2, '4')
	}
	s.Rect(162, 110, 22, 2, 'B')
	s.Rect(172, 96, 1, 12, '6')
	s.halo(172, 97, 4, 'E', 1)
	hull := s.Blank()
	hull.Poly(paint.Points(4, 132, 28, 132, 32, 137, 212, 137, 206, 154, 20, 154), paint.Mix('2', 'B', .45))
	hull.ShadeRect(0, 150, s.W, 4, paint.Mix('s', '4', .3))
	hull.Rim('6', paint.Top)
	s.Draw(hull, 0, 0)
	s.reflection(14, 216, 154)
	return s
}

// harbourTown is white houses that climb a hill from the quay.
func harbourTown(p *paint.Page) scene {
	s, rnd := landmark(p, 440), paint.NewRand(4)
	crest := paint.Points(10, waterfront, 70, 122, 150, 100, 220, 92, 300, 108, 370, 126, 430, waterfront)
	s.Ridge(crest, waterfront, paint.Mix('m', 'D', .4), paint.Mix('n', 'D', .45), .04, 3)
	s.Foliage(paint.Lobes(176, 96, 8, 192, 92, 9, 250, 96, 8, 264, 100, 7, 96, 114, 6, 340, 116, 6), hazed("lmn", 'C', .35), nil, 3)
	s.Stand("coast_chapel", 220, 96)
	heights := paint.Skyline(crest, .04, 3)
	for base := 110; base <= waterfront; base += 12 {
		for x := 24; x < s.W-44; {
			w, h := rnd.Int(3, 5)*4+2, rnd.Int(9, 15)
			if max(heights[x-10], heights[x+w-10]) < base-6 && rnd.Int(0, 6) > 0 {
				s.townHouse(x, base, w, h, rnd)
			}
			x += w + rnd.Int(0, 5)
		}
	}
	s.mole(4, 436)
	return s
}

func (s scene) townHouse(x, base, w, h int, rnd *paint.Rand) {
	wall := paint.Mix(paint.Choose(rnd, paint.Ramp("8887fzU")...), 'D', .15)
	s.Rect(x, base-h, w, h, wall)
	s.Rect(x+w-3, base-h, 3, h, paint.Mix(wall, '4', .4))
	for j, tile := range hazed("stt", '6', .3) {
		s.Rect(x-1+j, base-h-1-j, w+2-2*j, 1, tile)
	}
	for y := base - h + 2; y < base-3; y += 5 {
		for i := x + 2; i < x+w-4; i += 4 {
			s.Rect(i, y, 2, 2, '5')
			if rnd.Int(0, 3) == 0 {
				s.window(i, y, 2, 2, '5')
			}
		}
	}
}
