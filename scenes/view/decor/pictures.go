package decor

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/mosaic"
	"threeroads/internal/scenery"
	"threeroads/internal/stats"
)

// pictures are a map's own tiles and images.
type pictures struct {
	layers  []level.Pictures
	gallery *Gallery
	period  int
}

func (p *pictures) load(lvl *level.Level, period int, sprites *gfx.Sprites) error {
	layers, arts, err := lvl.Pictures()
	if err != nil {
		return err
	}
	*p = pictures{layers, NewGallery(sprites), period}
	return p.gallery.Hang(arts...)
}

// draw draws the map's layers that go in one of the game's, either beneath its terrain or above.
func (p *pictures) draw(c *gfx.Canvas, in scenery.Layer, beneath bool, tick int, blend gfx.Blend) {
	view := c.Visible()
	for _, layer := range p.layers {
		if layer.In != in || layer.Beneath != beneath || layer.Effect.Tint.A == 0 {
			continue
		}
		style := gfx.Style{Tint: gfx.Color(layer.Effect.Tint), Fade: float32(1 - layer.Effect.Opacity), Blend: blend}
		show := func(shift image.Point) {
			layer.Each(view.Sub(shift), tick*1000/stats.TicksPerSecond, func(stamp mosaic.Stamp) {
				stamp.At = stamp.At.Add(shift)
				p.gallery.Draw(c, stamp, style)
			})
		}
		shift := layer.Shift(view.Min.Add(view.Size().Div(2)))
		if p.period == 0 || layer.Effect.RepeatX {
			show(shift)
			continue
		}
		// The copies on either side of those in view may overhang.
		for shift.X = view.Min.X - gfx.Wrap(view.Min.X-shift.X, p.period) - p.period; shift.X < view.Max.X+p.period; shift.X += p.period {
			show(shift)
		}
	}
}
