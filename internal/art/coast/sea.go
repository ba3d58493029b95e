package coast

import (
	"math"

	"threeroads/internal/art/paint"
)

// waveFrames is the length of the animations of the water.
const waveFrames = 6

// waves adds white glints, which the looks tint, and the banks of mist.
func waves(p *paint.Page) {
	p.AddFrames("coast_waves_far", waveFrames, func(i int) *paint.Layer { return glints(p, 18, 70, 6, i) })
	p.AddFrames("coast_waves_near", waveFrames, func(i int) *paint.Layer { return glints(p, 36, 110, 13, i) })
	p.AddFrames("coast_glitter", waveFrames, func(i int) *paint.Layer { return glitter(p, i) })
	p.Add("coast_mist", mistBank(p))
}

// breath is how long a glint is, 0 to 1, in a frame. Each starts at its own phase.
func breath(frame, phase int) float64 {
	return .5 + .5*math.Sin(2*math.Pi*float64(frame+phase)/waveFrames)
}

func glints(p *paint.Page, h, count, longest, frame int) *paint.Layer {
	l, rnd := p.Strip(480, h), paint.NewRand(h)
	for range count {
		w := paint.Round(float64(rnd.Int(3, longest)) * breath(frame, rnd.Int(0, waveFrames)))
		l.Rect(rnd.Int(0, l.W)-w/2, rnd.Int(0, h), w, 1, paint.Alpha(paint.White, paint.Choose(rnd, .3, .6)))
	}
	return l
}

// glitter is the path of light under the sun or moon.
func glitter(p *paint.Page, frame int) *paint.Layer {
	l, rnd := p.Layer(80, 44), paint.NewRand(5)
	for y := 1; y < l.H; y += 2 {
		for range 3 {
			x := l.W/2 + paint.Round((rnd.Float(-1, 1)+rnd.Float(-1, 1))*(5+float64(y)*.35))
			w := paint.Round(rnd.Float(3, 9) * breath(frame, rnd.Int(0, waveFrames)))
			l.Rect(x-w/2, y, w, 1, paint.Alpha(paint.White, .85))
		}
	}
	return l
}

func mistBank(p *paint.Page) *paint.Layer {
	l := p.Layer(200, 28)
	for _, bank := range paint.Lobes(80, 16, 78, 130, 11, 66, 70, 9, 40) {
		for at, d := range paint.InOval(float64(bank.X), float64(bank.Y), float64(bank.R), 9) {
			l.Dot(at.X, at.Y, paint.Alpha(paint.White, .5*paint.Falloff(at, d, 3)))
		}
	}
	return l
}
