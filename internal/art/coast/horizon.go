package coast

import "threeroads/internal/art/paint"

// horizons paints the farthest land for one whole lap: the islands off the
// beach, the bridge behind the docks and the mountains behind the cliffs.
func horizons(p *paint.Page) {
	const foot = horizon + 3
	s := strip(p, 2016)
	shade, lit := paint.Mix('C', '5', .45), paint.Mix('W', '6', .55)
	s.Ridge(paint.Points(120, foot, 156, 116, 182, 129, 214, 108, 256, 129, 274, 123, 304, foot), foot, shade, lit, .14, 3)
	s.Rect(134, foot-1, 156, 1, 'f')
	s.Ridge(paint.Points(520, foot, 548, 124, 566, 130, 590, 120, 626, foot), foot, shade, lit, .14, 5)
	s.Rect(540, foot-1, 70, 1, 'f')

	s.bridge(930, 1150)
	s.Ridge(paint.Points(720, foot, 780, 114, 820, 122, 880, 104, 930, 117, 966, foot), foot, shade, lit, .08, 6)
	s.Ridge(paint.Points(1116, foot, 1150, 117, 1200, 106, 1250, 122, 1290, 116, 1350, foot), foot, shade, lit, .08, 7)

	peaks := s.Blank()
	peaks.Ridge(paint.Points(1400, foot, 1470, 92, 1510, 106, 1580, 62, 1640, 100, 1690, 78, 1750, 108, 1810, 88, 1900, foot),
		foot, paint.Mix(shade, 'D', .3), paint.Mix(lit, 'E', .3), .12, 8)
	peaks.Fade(96, foot, 'E', .6)
	s.Draw(peaks, 0, 0)
	s.add("coast_horizon", 56, foot)
}

// bridge is a cable-stayed span with two towers.
func (s scene) bridge(left, right int) {
	const deck, top = 118, 88
	steel := paint.Mix('5', 'C', .3)
	for _, x := range []int{left + 60, right - 60} {
		for reach := 12; reach <= 48; reach += 12 {
			for _, way := range []int{-1, 1} {
				s.Line(float64(x), float64(top+12-reach/4), float64(x+way*reach), deck, paint.Mix(steel, 'E', .4))
			}
		}
		s.Rect(x-1, top, 3, horizon+2-top, steel)
		s.Rect(x-1, top, 1, horizon+2-top, '7')
	}
	s.Rect(left, deck, right-left, 2, steel)
}
