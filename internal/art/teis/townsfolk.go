package teis

import (
	"maps"
	"slices"
	"strings"

	"threeroads/internal/art/paint"
)

// Measures of a person's standing sprite, in pixels.
const (
	legHeight = 4 // with the outline
	legSpan   = 5 // to each side of the middle
	waist     = 8 // above the feet: what is higher sinks with a breath
)

// PaintTownsfolk animates everyone who has a standing sprite, KIND_FACING, on the page.
func PaintTownsfolk(p *paint.Page) {
	for _, name := range slices.Sorted(maps.Keys(p.Sprites)) {
		for _, facing := range []string{"_down", "_side", "_up"} {
			kind, stands := strings.CutSuffix(name, facing)
			if !stands {
				continue
			}
			still := p.Sprite(name)
			still = still.Crop(0, -1, still.W, still.H+1) // room to bob
			idle := []*paint.Layer{still, exhale(still), blink(still)}
			walk := []*paint.Layer{stride(still, -1, facing == "_side"), still, stride(still, 1, facing == "_side"), still}
			p.AddFrames(kind+"_idle"+facing, len(idle), func(i int) *paint.Layer { return idle[i] })
			p.AddFrames(kind+"_walk"+facing, len(walk), func(i int) *paint.Layer { return walk[i] })
		}
	}
}

func exhale(still *paint.Layer) *paint.Layer {
	l, chest := still.Blank(), still.H-waist
	l.Draw(still.Crop(0, chest, still.W, waist), 0, chest)
	l.Draw(still.Crop(0, 0, still.W, chest), 0, 1)
	return l
}

func blink(still *paint.Layer) *paint.Layer {
	l, eye := still.Crop(0, 0, still.W, still.H), paint.Color('0').NRGBA()
	for x, y := range still.Painted() {
		if still.At(x, y).NRGBA() == eye {
			l.Dot(x, y, 'd')
		}
	}
	return l
}

// stride lifts the body and the leg on one side, -1 or 1. Seen from the side, the legs also part.
func stride(still *paint.Layer, lifted int, sideways bool) *paint.Layer {
	l, hips := still.Blank(), still.H-legHeight
	l.Draw(still, 0, -1)
	for side, left := range []int{still.W/2 - legSpan, still.W / 2} {
		outwards, leg := 2*side-1, still.Crop(left, hips, legSpan, legHeight)
		if !sideways {
			if outwards != lifted {
				l.Draw(leg, left, hips)
			}
			continue
		}
		l.Rect(left, hips, legSpan, legHeight, paint.Erase)
		for y := range legHeight {
			l.Draw(leg.Crop(0, y, legSpan, 1), left+outwards*min(y, 2), hips+y-max(0, outwards*lifted))
		}
	}
	return l
}
