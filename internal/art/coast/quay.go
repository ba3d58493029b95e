package coast

import "threeroads/internal/art/paint"

// parapet is the top of the pale wall that the docks' obstacles are read against.
const parapet = 180

// quay paints the near side of the harbour.
func quay(p *paint.Page) {
	s, rnd := strip(p, shoreWidth), paint.NewRand(3)
	stone := paint.Mix('7', 'j', .45)
	joint := paint.Mix(stone, '5', .25)
	for course := range 5 {
		for x := course % 2 * 12; x < s.W; x += 24 {
			face := paint.Mix(stone, paint.Choose(rnd, paint.Ramp("f678")...), .22)
			s.DressedStone(x, parapet+4+course*8, 24, 8, []paint.Color{paint.Mix(face, '8', .2), face, joint})
		}
	}
	s.Fade(200, verge+4, '5', .35)
	s.Rect(0, parapet+4, s.W, 2, paint.Alpha('4', .25))
	for x := 0; x < s.W; x += 32 {
		s.DressedStone(x, parapet, 32, 4, []paint.Color{'8', '7', '6'})
	}
	for _, x := range []int{90, 470, 730} { // nets drying
		for i := range 44 {
			for y := range 10 + paint.Round(s.swell(i, 11, 9)) {
				if (i+y)%4 == 0 || (i-y)%4 == 0 {
					s.Dot(x+i, parapet+y, paint.Mix('W', stone, .5))
				}
			}
		}
	}
	for _, x := range []int{260, 600, 880} {
		s.Stand("coast_lifebuoy", x, parapet+18, haze(stone, .45))
	}
	s.add("coast_quay", 168, verge+8)

	boats := landmark(p, 600)
	boats.trawler(10, "BCD")
	boats.trawler(130, "rst")
	boats.trawler(470, "VWE")
	boats.add("coast_trawlers", 116, parapet)
	harbourLight(p).add("coast_harbour_light", 96, verge+8)
	lampPosts(p).add("coast_lamps", 108, verge+4)
}

// trawler is moored behind the parapet, bow to the left. Keys are its paint, dark to light.
func (s scene) trawler(x int, keys string) {
	ramp, left := hazed(keys, '7', .15), float64(x)
	for _, stay := range paint.Points(2, 162, 96, 168, 66, 140) {
		s.Line(left+34, 122, left+stay.X, stay.Y, '6')
	}
	for i, c := range paint.Ramp("sy8Ct") { // bunting
		s.Rect(x+28-i*5, 130+i*6, 3, 3, c)
	}
	s.Rect(x+33, 120, 2, 48, 'e')
	s.Rect(x+35, 120, 1, 48, 'c')
	s.Line(left+35, 160, left+14, 146, 'd')
	s.halo(x+34, 121, 6, 'z', .9)
	s.DressedStone(x+72, 143, 6, 14, paint.Ramp("yoc"))
	s.DressedStone(x+50, 150, 32, 20, paint.Ramp("886"))
	s.Rect(x+48, 148, 36, 3, ramp[1])
	s.Rect(x+50, 151, 32, 1, '6')
	for i := range 4 {
		s.window(x+53+i*7, 154, 4, 4, 'B')
	}
	hull := s.Blank()
	for i, c := range []paint.Color{'8', ramp[2], ramp[1], '8', ramp[0]} {
		down := []float64{0, 2, 3, 9, 10}[i]
		hull.Poly(paint.Points(left+down*.6, 161+down, left+26, 166+down, left+60, 168+down, left+98, 166+down,
			left+94, parapet+6, left+14, parapet+6), c)
	}
	s.Draw(hull, 0, 0)
}

// harbourLight is the tower at each end of the quay, which hides where the wall stops.
func harbourLight(p *paint.Page) scene {
	s := landmark(p, 64)
	for y := 122; y < 172; y++ {
		half, c := 8+(y-122)/12, []paint.Color{'8', 'W'}[(y-122)/13%2]
		s.Rect(32-half, y, 2*half, 1, c)
		s.Rect(32+half/3, y, half-half/3, 1, paint.Alpha('3', .3))
	}
	s.Rect(26, 110, 12, 10, '3')
	s.window(27, 111, 4, 8, 'E')
	s.window(33, 111, 4, 8, 'D')
	s.halo(32, 114, 18, 'y', .6)
	s.Poly(paint.Points(23, 110, 32, 102, 41, 110), 'V')
	s.DressedStone(20, 119, 24, 4, paint.Ramp("543"))
	s.window(30, 152, 3, 5, '4')
	for y := 172; y < verge+8; y += 8 {
		for x := y / 8 % 2 * -8; x < s.W; x += 16 {
			s.DressedStone(x, y, 16, 8, hazed("7ji", '7', .35))
		}
	}
	s.DressedStone(0, 168, s.W, 5, paint.Ramp("875"))
	return s
}

// lampPosts are a pair of lamps with bunting between them.
func lampPosts(p *paint.Page) scene {
	s, iron := landmark(p, 220), hazed("345", '7', .25)
	s.rope(24, 196, 142, 9, iron[1])
	for i := range 14 {
		x := 32 + i*12
		y := 143 + paint.Round(9*(1-float64((x-110)*(x-110))/(86*86)))
		s.Poly(paint.Points(float64(x-2), float64(y), float64(x+3), float64(y), float64(x)+.5, float64(y+7)), paint.Ramp("tz8D")[i%4])
	}
	for _, x := range []int{24, 196} {
		s.Rect(x-1, 136, 2, verge+4-136, iron[1])
		s.Rect(x-1, 136, 1, verge+4-136, iron[2])
		s.DressedStone(x-2, verge-6, 4, 10, []paint.Color{iron[2], iron[2], iron[1]})
		s.Rect(x-4, 127, 8, 10, iron[0])
		s.Poly(paint.Points(float64(x-6), 128, float64(x), 122, float64(x+6), 128), iron[0])
		s.window(x-3, 128, 6, 7, 'z')
		s.halo(x, 131, 22, 'o', .5)
	}
	return s
}
