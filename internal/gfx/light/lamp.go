// Package light draws pools of light and halos, and lights a picture with them.
package light

import (
	"cmp"
	"image"
	"math"

	"threeroads/internal/gfx"
)

// falloff is the power of the distance from its edge by which a glow brightens. The glow sprites are painted to match.
const falloff = 1.4

// Lamp is an oval of light.
type Lamp struct {
	Color    gfx.Color
	Radius   int     // half its width
	Squash   float64 // height over width; 0 is 1
	Strength float64 // 0 is 1
	Flicker  float64 // the share of its strength that wavers
	Offset   [2]int  // from its owner's feet to its centre
}

// Pool is a lamp at one place and moment.
type Pool struct {
	Centre image.Point
	Reach  image.Point // half its width and height
	Color  gfx.Color   // alpha is its strength
}

// Shine returns the lamp's pool at a time in ticks. Lamps with different phases flicker differently.
func (l *Lamp) Shine(feet image.Point, time float64, phase int) Pool {
	strength := cmp.Or(l.Strength, 1)
	if l.Flicker > 0 {
		// Two waves whose lengths, 48 and 27 ticks, rarely line up. Together they peak at most three times a second.
		wave := 0.6*math.Sin(time*0.13+float64(phase)) + 0.4*math.Sin(time*0.23+float64(phase)*1.7)
		strength *= 1 - l.Flicker*(1+wave)/2
	}
	color := l.Color.Alpha(strength)
	if strength > 1 {
		boost := func(part uint8) uint8 { return uint8(min(255, float64(part)*strength)) }
		color = gfx.Color{R: boost(color.R), G: boost(color.G), B: boost(color.B), A: color.A}
	}
	return Pool{
		Centre: feet.Add(image.Pt(l.Offset[0], l.Offset[1])),
		Reach:  image.Pt(l.Radius, int(float64(l.Radius)*cmp.Or(l.Squash, 1)+0.5)),
		Color:  color,
	}
}

// Box returns the pixels that the pool may touch.
func (p Pool) Box() image.Rectangle {
	return image.Rectangle{Min: p.Centre.Sub(p.Reach), Max: p.Centre.Add(p.Reach)}
}

// strengthAt returns the share of the pool's colour that reaches a point.
func (p Pool) strengthAt(point image.Point) float64 {
	if !point.In(p.Box()) {
		return 0
	}
	offset := point.Sub(p.Centre)
	distance := math.Hypot(float64(offset.X)/float64(p.Reach.X), float64(offset.Y)/float64(p.Reach.Y))
	return math.Pow(max(0, 1-distance), falloff) * float64(p.Color.A) / 255
}
