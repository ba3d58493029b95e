package look

import "math"

// Lengths is how far apart a game's rules say that its scenery changes, in
// pixels. A zero leaves the scenery as its files lay it out.
type Lengths struct {
	Lap   int // after which the scenery comes round
	Cycle int // after which the stages do
}

// Fit scales the stages, in proportion, to a total length.
func (c Cycle) Fit(length int) {
	total := c.length()
	if length == 0 {
		return
	}
	for i := range c {
		c[i].Length, c[i].Fade = max(1, c[i].Length*length/total), c[i].Fade*length/total
	}
}

// Fit makes what was laid out to come round with one lap come round with another.
func (s *Setting) Fit(laidOut, lap int) {
	if laidOut == 0 || lap == 0 {
		return
	}
	scale := func(n int) int { return n * lap / laidOut }
	for i := range s.Strips {
		switch strip := &s.Strips[i]; {
		case strip.Period != int(math.Round(float64(laidOut)*strip.Rate[0])):
		case strip.Rate[0] < 1: // it passes at another rate, which keeps its pieces together
			strip.Rate[0] *= float64(laidOut) / float64(lap)
		case strip.Step > 0: // these two must keep pace with the ground
			strip.At[0], strip.Period, strip.Step = scale(strip.At[0]), scale(strip.Period), scale(strip.Step)
		default:
			strip.At[0], strip.Period, strip.Copies = scale(strip.At[0]), scale(strip.Period), (strip.Copies*lap+laidOut-1)/laidOut
		}
	}
	for i := range s.Weather {
		if w := &s.Weather[i]; w.Period == laidOut {
			w.Period, w.Span = lap, [2]int{scale(w.Span[0]), scale(w.Span[1])}
		}
	}
}
