package overview

import (
	"image"
	"image/color"

	"threeroads/internal/mosaic"
	"threeroads/internal/tiled"
)

const (
	maxInkPixels   = 256 * 256 // a larger Art is painted afresh, only where it shows
	maxCachePixels = 4 << 20
)

// brush draws stamps on a canvas.
type brush struct {
	canvas *image.NRGBA
	inks   map[inkKey]*ink
	pixels int // in inks
}

type inkKey struct {
	art     mosaic.Art
	tint    color.NRGBA
	opacity float64
}

// ink is an Art with its tint and opacity worked in.
type ink struct {
	*image.NRGBA
	opaque bool
}

func (b *brush) layer(layer *mosaic.Layer) {
	layer.Each(b.canvas.Rect, 0, func(stamp mosaic.Stamp) { b.stamp(stamp, layer.Effect) })
}

func (b *brush) stamp(stamp mosaic.Stamp, effect tiled.Effect) {
	box := stamp.Box().Intersect(b.canvas.Rect)
	if box.Empty() {
		return
	}
	part := box.Sub(stamp.At)
	from := b.ink(inkKey{stamp.Art, effect.Tint, effect.Opacity}, part)
	for y := range box.Dy() {
		source := from.Pix[from.PixOffset(part.Min.X, part.Min.Y+y):][:4*box.Dx()]
		target := b.canvas.Pix[b.canvas.PixOffset(box.Min.X, box.Min.Y+y):][:len(source)]
		if from.opaque {
			copy(target, source)
		} else {
			blend(target, source)
		}
	}
}

// ink returns at least a part of an Art.
func (b *brush) ink(key inkKey, part image.Rectangle) *ink {
	if known := b.inks[key]; known != nil {
		return known
	}
	whole := key.art.Bounds()
	if whole.Dx()*whole.Dy() > maxInkPixels {
		return mix(key, part)
	}
	if b.pixels += whole.Dx() * whole.Dy(); b.pixels > maxCachePixels {
		b.pixels = 0
		clear(b.inks)
	}
	b.inks[key] = mix(key, whole)
	return b.inks[key]
}

func mix(key inkKey, part image.Rectangle) *ink {
	plain := key.art.Paint(part)
	if key.tint == tiled.Plain().Tint && key.opacity == 1 {
		return &ink{plain, plain.Opaque()}
	}
	mixed := image.NewNRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := plain.NRGBAAt(x, y)
			if key.tint != tiled.Plain().Tint {
				c = tinted(c, key.tint)
			}
			c.A = times(c.A, uint8(int(key.opacity*256)*255>>8)) // rounded as Qt does, or layers would drift from Tiled's
			mixed.SetNRGBA(x, y, c)
		}
	}
	return &ink{mixed, mixed.Opaque()}
}

func times(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }

// tinted multiplies as Tiled does, which takes a translucent pixel as lying on white.
func tinted(c, tint color.NRGBA) color.NRGBA {
	channel := func(value, by uint8) uint8 { return times(255-times(255-value, c.A), by) }
	return color.NRGBA{R: channel(c.R, tint.R), G: channel(c.G, tint.G), B: channel(c.B, tint.B), A: times(c.A, tint.A)}
}

// blend lays a row of pixels over another. Alpha is straight in both.
func blend(target, source []byte) {
	for i := 0; i < len(source); i += 4 {
		over, under := (*[4]byte)(source[i:]), (*[4]byte)(target[i:])
		switch {
		case over[3] == 0:
		case over[3] == 255 || under[3] == 0:
			*under = *over
		default:
			top, bottom := uint32(over[3])*255, uint32(under[3])*uint32(255-over[3])
			both := top + bottom
			for c := range 3 {
				under[c] = uint8((uint32(over[c])*top + uint32(under[c])*bottom + both/2) / both)
			}
			under[3] = uint8((both + 127) / 255)
		}
	}
}
