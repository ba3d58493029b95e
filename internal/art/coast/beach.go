package coast

import (
	"math"

	"threeroads/internal/art/paint"
)

// beach paints the calm, pale band that the dinosaur and the cacti are read against.
func beach(p *paint.Page) {
	s, ripple := strip(p, shoreWidth), paint.Mix('f', 'e', .55)
	for x := range s.W {
		shore := s.waterline(x)
		s.Rect(x, shore, 1, 4, 'e')
		s.Rect(x, shore+4, 1, 44, 'f')
		dune := int(204 + s.swell(x+66, 5, 3) + s.swell(x, 2, 2))
		s.Rect(x, dune, 1, 20, ripple)
		for k, period := range []int{80, 96} {
			if (x+k*37)%period < 16 {
				s.Dot(x, dune-8-k*7, ripple)
			}
		}
	}
	for _, x := range []int{22, 196, 280, 346, 354, 404, 520, 610, 618, 742, 860, 905} {
		s.Stand("tuft", x, 205+x%5, paint.Swap("upnml", "uuppe"))
	}
	for _, x := range []int{58, 340, 700} {
		s.Stand("starfish", x, 188)
	}
	s.add("coast_sand", 168, verge+8)
	p.AddFrames("coast_surf", waveFrames, func(i int) *paint.Layer { return surf(p, i) })
	beachThings(p)
}

func (s scene) waterline(x int) int {
	return int(175 + s.swell(x, 4, 3) + s.swell(x, 11, 1.5))
}

// surf is the foam that runs up the sand and draws back.
func surf(p *paint.Page, frame int) *paint.Layer {
	s, turn := strip(p, shoreWidth), 2*math.Pi*float64(frame)/waveFrames
	for x := range s.W {
		shore, reach := s.waterline(x), paint.Round(1.4*math.Sin(turn+s.swell(x, 3, 2)))
		s.Rect(x, shore-2-x%24/12, 1, 4+x%24/12+reach, '8')
		if x%60 < 44 {
			s.Dot(x, shore-7+reach+paint.Round(s.swell(x, 17, 1)), 'E')
		}
	}
	return s.Crop(0, 160, s.W, 24)
}

// beachThings lie well up the sand. Each comes round at its own interval, so that no view repeats.
func beachThings(p *paint.Page) {
	sandstone := paint.Ramp("iijf8")
	boat := landmark(p, 230)
	boat.rocks(paint.Lobes(204, 184, 7, 214, 187, 5, 10, 176, 5, 19, 178, 3), sandstone)
	boat.Stand("beached_boat", 164, 192)
	boat.add("coast_dinghy", 168, 196)

	huts := landmark(p, 100)
	for i, stripe := range paint.Ramp("DTW") {
		x, foot := 8+i*28, 188+i%2
		huts.Oval(float64(x+11), float64(foot), 13, 2, 'e')
		for j := range 6 {
			huts.Rect(x+j*3, foot-18, 3, 18, []paint.Color{'8', stripe}[j%2])
		}
		huts.Rect(x+15, foot-18, 3, 18, paint.Alpha('4', .3))
		huts.Rect(x+6, foot-12, 6, 12, paint.Mix(stripe, '4', .5))
		for j := range 6 {
			huts.Rect(x+8-j*2, foot-24+j, 2+j*4, 1, paint.Mix(stripe, '8', .4-float64(j)*.08))
		}
		huts.Rect(x, foot-18, 18, 1, paint.Alpha('4', .5))
		huts.window(x+8, foot-10, 2, 2, '7')
	}
	huts.add("coast_huts", 160, 194)

	shades := landmark(p, 90)
	shades.parasol(18, 188, 't')
	shades.parasol(64, 191, 'D')
	shades.add("coast_parasols", 164, 196)

	rocks := landmark(p, 150)
	rocks.rocks(paint.Lobes(74, 176, 24, 46, 190, 20, 106, 192, 22, 74, 204, 22, 26, 208, 14, 128, 210, 13), hazed("hij78", 'f', .3))
	rocks.Stand("gull_perched", 70, 155)
	rocks.add("coast_outcrop", 140, verge+8)
}

func (s scene) parasol(x, foot int, stripe paint.Color) {
	s.Oval(float64(x+3), float64(foot), 13, 2.4, 'e')
	s.Rect(x+4, foot-1, 14, 3, paint.Mix(stripe, '8', .4))
	s.Rect(x, foot-20, 1, 20, 'i')
	for at := range paint.InOval(float64(x), float64(foot-12), 13, 7) {
		if down := at.Y - (foot - 20); down < 8 {
			panel := paint.Round(float64(at.X-x) * 2.2 / float64(down+5))
			s.Dot(at.X, at.Y, []paint.Color{stripe, '8'}[panel&1])
		}
	}
}
