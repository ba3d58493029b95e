package particle

import (
	"image"
	"math"

	"threeroads/internal/gfx"
)

// maxBursts is how many bursts show at once. A further one replaces the oldest.
const maxBursts = 256

// weatherMargin is how far past the screen's edge weather goes before it comes round, so that nothing pops into view.
const weatherMargin = 24

type burst struct {
	kind     *Kind
	at       image.Point
	mirrored bool
	born     int
	seed     gfx.Noise
}

// Bursts holds the particles that events have thrown out. The zero value has none.
type Bursts struct {
	ring  [maxBursts]burst
	added int
}

// Add throws out a burst at a tick. Mirrored, forwards is to the left.
func (b *Bursts) Add(kind *Kind, at image.Point, mirrored bool, tick int) {
	b.ring[b.added%maxBursts] = burst{kind, at, mirrored, tick, gfx.Noise(tick).Fork(b.added)}
	b.added++
}

// Clear removes every burst.
func (b *Bursts) Clear() { b.added = 0 }

// Draw draws the bursts as they are at a time in ticks, the newest on top.
func (b *Bursts) Draw(c *gfx.Canvas, time float64) {
	for i := max(0, b.added-maxBursts); i < b.added; i++ {
		burst := &b.ring[i%maxBursts]
		age := max(0, time-float64(burst.born))
		if age >= burst.kind.Life[1] {
			continue
		}
		for n := range burst.kind.Count {
			if p, alive := burst.kind.at(burst.seed.Fork(n), age); alive {
				burst.kind.draw(c, &p, burst.at.Add(p.offset(burst.mirrored)), burst.mirrored)
			}
		}
	}
}

// DrawStream draws a place that has always given off one particle every Every ticks.
func (k *Kind) DrawStream(c *gfx.Canvas, at image.Point, time float64) {
	seed, every := gfx.Noise(at.X).Fork(at.Y), float64(k.Every)
	time += seed.Between(0, every) // neighbours are out of step
	for n := math.Ceil((time - k.Life[1]) / every); n*every <= time; n++ {
		if p, alive := k.at(seed.Fork(int(n)), time-n*every); alive {
			k.draw(c, &p, at.Add(p.offset(false)), false)
		}
	}
}

// Field is particles all over the screen, each born again elsewhere as it dies.
type Field struct {
	Seed   gfx.Noise
	Count  int
	Band   [2]float64  // the rows of the screen where they are born; zero is all of them
	Scroll image.Point // how far the field has moved left and up
}

// DrawField draws weather.
func (k *Kind) DrawField(c *gfx.Canvas, field Field, time float64) {
	const width, height = gfx.Width + 2*weatherMargin, gfx.Height + 2*weatherMargin
	if field.Band == [2]float64{} {
		field.Band = [2]float64{0, height}
	}
	for i := range field.Count {
		seed := field.Seed.Fork(i)
		lives, spent := math.Modf(time/k.Life[1] + seed.Share())
		seed = seed.Fork(int(lives))
		born := image.Pt(int(seed.Between(0, width)), int(seed.Between(field.Band[0], field.Band[1])))
		if p, alive := k.at(seed, spent*k.Life[1]); alive {
			at := born.Add(p.offset(false)).Sub(field.Scroll)
			at.X = gfx.Wrap(at.X+weatherMargin, width) - weatherMargin
			at.Y = gfx.Wrap(at.Y+weatherMargin, height) - weatherMargin
			k.draw(c, &p, at.Add(c.Corner), false)
		}
	}
}
