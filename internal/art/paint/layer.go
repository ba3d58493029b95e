package paint

import (
	"image"
	"image/color"
	"iter"
)

// Layer is a picture being painted. It starts transparent. Painting outside it
// is clipped, except on a strip, where it wraps from side to side.
type Layer struct {
	W, H int

	pixels *image.NRGBA
	wraps  bool
	page   *Page // finds the sprites that are stamped by name
}

func newLayer(page *Page, w, h int) *Layer {
	return &Layer{W: w, H: h, pixels: image.NewNRGBA(image.Rect(0, 0, w, h)), page: page}
}

// Blank returns an empty layer of the same size, which wraps if l does.
func (l *Layer) Blank() *Layer {
	blank := newLayer(l.page, l.W, l.H)
	blank.wraps = l.wraps
	return blank
}

// Image returns the layer's own pixels.
func (l *Layer) Image() *image.NRGBA { return l.pixels }

func (l *Layer) column(x int) int {
	if l.wraps {
		return (x%l.W + l.W) % l.W
	}
	return x
}

func (l *Layer) get(x, y int) color.NRGBA { return l.pixels.NRGBAAt(l.column(x), y) }

func (l *Layer) set(x, y int, c color.NRGBA) { l.pixels.SetNRGBA(l.column(x), y, c) }

// At returns a pixel's colour, which is fully transparent outside the layer.
func (l *Layer) At(x, y int) Color { return fromNRGBA(l.get(x, y)) }

// Has reports whether anything is painted at x, y.
func (l *Layer) Has(x, y int) bool { return l.get(x, y).A != 0 }

// Painted yields the x and y of every pixel that is not transparent, row by row.
func (l *Layer) Painted() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range l.W * l.H {
			if l.pixels.Pix[4*i+3] != 0 && !yield(i%l.W, i/l.W) {
				return
			}
		}
	}
}

// Dot paints one pixel. A translucent colour is laid over what is there, even over nothing.
func (l *Layer) Dot(x, y int, c Color) {
	over := c.NRGBA()
	if c == Erase || over.A == 255 {
		l.set(x, y, over)
		return
	}
	if over.A == 0 {
		return
	}
	under := l.get(x, y)
	alpha := lerp(under.A, 255, float64(over.A)/255)
	t := float64(over.A) / float64(alpha)
	l.set(x, y, color.NRGBA{lerp(under.R, over.R, t), lerp(under.G, over.G, t), lerp(under.B, over.B, t), alpha})
}

// Shade is Dot that stays inside what is already painted and keeps its opacity.
func (l *Layer) Shade(x, y int, c Color) {
	if under, over := l.get(x, y), c.NRGBA(); under.A != 0 {
		t := float64(over.A) / 255
		l.set(x, y, color.NRGBA{lerp(under.R, over.R, t), lerp(under.G, over.G, t), lerp(under.B, over.B, t), under.A})
	}
}

// Draw lays another layer over l, with its top left corner at x, y.
func (l *Layer) Draw(other *Layer, x, y int) {
	for i, j := range other.Painted() {
		l.Dot(x+i, y+j, other.At(i, j))
	}
}

// DrawInside is Draw that stays inside what is already painted.
func (l *Layer) DrawInside(other *Layer, x, y int) {
	for i, j := range other.Painted() {
		l.Shade(x+i, y+j, other.At(i, j))
	}
}

// Mask erases every pixel for which keep is false.
func (l *Layer) Mask(keep func(x, y int) bool) {
	for x, y := range l.Painted() {
		if !keep(x, y) {
			l.Dot(x, y, Erase)
		}
	}
}

// Crop returns a copy of a box. The box may reach outside the layer, to pad it.
func (l *Layer) Crop(x, y, w, h int) *Layer {
	part := newLayer(l.page, w, h)
	for j := range h {
		for i := range w {
			part.set(i, j, l.get(x+i, y+j))
		}
	}
	return part
}

// Extent is the smallest box that holds everything painted.
func (l *Layer) Extent() image.Rectangle {
	var box image.Rectangle
	for x, y := range l.Painted() {
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box
}

// Trim returns a copy without the transparent margins.
func (l *Layer) Trim() *Layer {
	box := l.Extent()
	return l.Crop(box.Min.X, box.Min.Y, box.Dx(), box.Dy())
}
