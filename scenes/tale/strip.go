package tale

import (
	"cmp"
	"image"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
)

// strip is scenery that slides to the left for ever. ridesFile explains the fields.
type strip struct {
	Sprite string
	At     [2]int
	Speed  float64
	Period int
	Color  gfx.Color

	frames gfx.Animation
}

func (s *strip) draw(c *gfx.Canvas, time float64) {
	sprite := s.frames.Loop(int(time), frameTicks)
	at := image.Pt(s.At[0]-int(s.Speed*time/clock.TicksPerSecond), s.At[1])
	c.Repeat(sprite, at, cmp.Or(s.Period, sprite.Size.X), gfx.Style{Tint: s.Color})
}
