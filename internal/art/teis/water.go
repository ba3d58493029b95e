package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

// paintWater makes the harbour, and the marks that boats and lights leave on it.
func paintWater(p *paint.Page) {
	const frames = 4
	p.AddFrames("teis_harbour", frames, func(frame int) *paint.Layer {
		l, rnd := p.Strip(104, 20), paint.NewRand(1)
		l.Gradient(1, l.H, []paint.Color{'k', paint.Mix('k', 'V', .5), 'V', 'V'})
		for i := range l.W / 13 { // wavelets lap along the quay
			swell := []int{0, 1, 2, 1}[(frame+i)%frames]
			l.Rect(13*i-swell, 1-swell/2, rnd.Int(4, 8)+2*swell, 1, 'W')
		}
		return l
	})
	p.AddFrames("teis_wake", frames, func(frame int) *paint.Layer {
		l := p.Layer(60, 2)
		for i, w := range []int{12, 20, 10} {
			swell := []int{0, 1, 2, 1}[(frame+i)%frames]
			l.Rect([]int{4, 20, 45}[i]-swell, i%2, w+swell, 1, paint.Alpha('E', .8))
		}
		return l
	})
	p.AddFrames("teis_shimmer", 6, func(frame int) *paint.Layer { return shimmer(p, float64(frame)*math.Pi/3) })

	mooring := p.Layer(22, 16)
	for x := range mooring.W {
		mooring.Rect(x, int(float64(mooring.H-1)*math.Sin(float64(x)/float64(mooring.W)*1.3)), 1, 1, 'd')
	}
	p.Add("teis_mooring", mooring)
}

// shimmer is a lamp's broken streak on anything wet.
func shimmer(p *paint.Page, phase float64) *paint.Layer {
	l, rnd := p.Layer(20, 18), paint.NewRand(5)
	for y := 0; y < l.H; y += 2 {
		wave := math.Sin(phase + float64(y)*1.1)
		half := paint.Round(rnd.Float(3, 6) + 1.5*math.Cos(phase+float64(y)*2))
		l.Rect(l.W/2-half+paint.Round(wave*1.5), y, 2*half, 1, paint.Alpha(paint.Mix('o', 'U', .5), .7*(1-float64(y)/float64(l.H))))
	}
	return l
}
