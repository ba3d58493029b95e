// Package overview draws whole maps without a window: for PNG files and thumbnails.
package overview

import (
	"context"
	"fmt"
	"image"
	"io"

	"threeroads/internal/mosaic"
	"threeroads/internal/pngstream"
	"threeroads/internal/tiled"
)

// MaxSide is the longest side of a picture, in pixels: 2048 tiles of 32.
const MaxSide = 1<<16 + 1<<12

// Picture is a map ready to be drawn, any part at a time.
type Picture struct {
	Bounds image.Rectangle
	paint  func(b *brush) error
}

// OfMap returns a linked map as Tiled shows it. With tilesOnly, that is what
// tmxrasterizer draws of its tile layers.
func OfMap(m *tiled.Map, tilesOnly bool) (*Picture, error) {
	own, err := mosaic.Options{TilesOnly: tilesOnly}.New(m)
	if err != nil {
		return nil, err
	}
	return &Picture{own.Bounds(), func(b *brush) error {
		for _, layer := range own.Layers {
			b.layer(layer)
		}
		return nil
	}}, own.CheckTiles()
}

// WritePNG encodes the picture, and reports how many rows are done as it goes.
func (p *Picture) WritePNG(ctx context.Context, out io.Writer, progress func(rows int)) error {
	if size := p.Bounds.Size(); max(size.X, size.Y) > MaxSide {
		return fmt.Errorf("the picture would be %dx%d pixels, over the limit of %d a side", size.X, size.Y, MaxSide)
	}
	return pngstream.Write(ctx, out, p.Bounds, p.newPainter, progress)
}

func (p *Picture) newPainter() pngstream.Painter {
	b := &brush{inks: map[inkKey]*ink{}}
	return func(band *image.NRGBA) error {
		b.canvas = band
		return p.paint(b)
	}
}
