package gfx_test

import (
	"image"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/platform"
)

// BenchmarkFiftyThousandSprites compares the canvas with one call that draws quads made beforehand.
// It leaves out the cost of rasterising, which is the same for both and would hide the difference.
func BenchmarkFiftyThousandSprites(b *testing.B) {
	b.Setenv("GALLIUM_NOOP", "1")
	b.Setenv("GALLIUM_THREAD", "0")
	s := gfxtest.Open(b)
	coin, noise := s.Sprite("coin"), gfx.Noise(1)
	places := make([]image.Point, 50_000)
	for i := range places {
		places[i] = image.Pt(int(noise.Between(0, gfx.Width)), int(noise.Between(0, gfx.Height)))
	}
	draw := func(c *gfx.Canvas) {
		for _, at := range places {
			c.Draw(coin, at, gfx.Style{})
		}
		c.Flush()
	}
	recorded := &recorder{Graphics: s.Window}
	draw(gfxtest.Must(gfx.NewCanvas(recorded))(b))
	baseline.Ratio(b, func() {
		draw(s.Canvas)
		s.Window.Present()
	}, func() {
		s.Window.Draw(recorded.texture, gfx.Over, recorded.quads)
		s.Window.Present()
	})
}

// recorder keeps quads in place of drawing them.
type recorder struct {
	platform.Graphics
	texture platform.Texture
	quads   []platform.Quad
}

func (r *recorder) Draw(texture platform.Texture, _ platform.Blend, quads []platform.Quad) {
	r.texture, r.quads = texture, append(r.quads, quads...)
}
