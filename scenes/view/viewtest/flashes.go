package viewtest

import (
	"image"
	"math"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
)

// The general flash threshold of WCAG 2.3.1. A flash is a swing of relative luminance there and back.
const (
	leastSwing = 0.1
	mostSwings = 6 // in a second: three flashes
	// FlashLimit is the share of the eye's central field that may flash more often than that.
	FlashLimit = 0.25

	// A spot is a square about a degree wide, within which scrolling brickwork evens out. The field is a third of the screen each way.
	pitch                  = 15 // pixels
	across, down           = gfx.Width / pitch, gfx.Height / pitch
	fieldAcross, fieldDown = across / 3, down / 3
)

// FlashMeter watches frames, one for each tick. The zero value is ready.
type FlashMeter struct {
	spots  [down][across]spot
	frames int
}

type spot struct {
	extreme float64 // the brightest since it last rose, or the darkest since it fell
	way     float64 // of its last swing: 1, -1, or 0 before the first
	swings  [mostSwings + 1]int
}

// See takes the next frame, and returns the greatest share of a field that has flashed over three times in the last second.
func (m *FlashMeter) See(frame *image.NRGBA) (share float64) {
	var linear [256]float64
	for level := range linear {
		linear[level] = math.Pow(float64(level)/255, 2.2)
	}
	m.frames++
	var sums [down + 1][across + 1]int // of the spots that flash, above and to the left
	for y := range down {
		for x := range across {
			luminance := 0.0
			for i := range pitch * pitch {
				c := frame.NRGBAAt(x*pitch+i%pitch, y*pitch+i/pitch)
				luminance += 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
			}
			sums[y+1][x+1] = sums[y][x+1] + sums[y+1][x] - sums[y][x]
			if m.spots[y][x].see(luminance/(pitch*pitch), m.frames) {
				sums[y+1][x+1]++
			}
			if top, left := y+1-fieldDown, x+1-fieldAcross; top >= 0 && left >= 0 {
				share = max(share, float64(sums[y+1][x+1]-sums[top][x+1]-sums[y+1][left]+sums[top][left])/(fieldAcross*fieldDown))
			}
		}
	}
	return share
}

func (s *spot) see(luminance float64, now int) (flashing bool) {
	switch change := luminance - s.extreme; {
	case now == 1 || change*s.way > 0:
		s.extreme = luminance
	case math.Abs(change) >= leastSwing:
		s.extreme, s.way = luminance, math.Copysign(1, change)
		copy(s.swings[1:], s.swings[:])
		s.swings[0] = now
	}
	oldest := s.swings[mostSwings]
	return oldest > 0 && now-oldest < clock.TicksPerSecond
}
