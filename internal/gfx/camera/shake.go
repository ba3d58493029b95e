package camera

import (
	"image"
	"math"
)

const (
	shakeDecay = 0.84 // a tick: 6 pixels fall below half a pixel in 15 ticks
	shakeTurn  = 2.4  // radians a tick: the golden angle, so that jolts never settle into a pattern
)

// shake is a jolt that swings about and dies away.
type shake struct{ reach, angle float64 }

func (s *shake) tick() {
	s.reach *= shakeDecay
	s.angle += shakeTurn
	if s.reach < 0.5 {
		*s = shake{}
	}
}

func (s *shake) offset() image.Point {
	sin, cos := math.Sincos(s.angle)
	return Vec{cos * s.reach, sin * s.reach}.Pixel()
}
