package mosaic

import (
	"image"
	"math"

	"threeroads/internal/tiled"
)

// Art is a tile flipped, then stretched, then turned. Equal arts have equal
// pixels, so whatever draws them need paint each only once.
type Art struct {
	Tile
	Flips   tiled.GID
	Size    image.Point // before it is turned
	Degrees float64     // clockwise
}

// Stamp is an Art with its top left at a place.
type Stamp struct {
	Art Art
	At  image.Point
}

// Box returns all that the stamp covers.
func (s Stamp) Box() image.Rectangle { return s.Art.Bounds().Add(s.At) }

// Bounds returns the size of the art's pixels, from zero.
func (a Art) Bounds() image.Rectangle {
	if a.Degrees == 0 {
		return image.Rectangle{Max: a.Size}
	}
	outer := pointOf(a.Size).TurnedSize(a.Degrees)
	return image.Rect(0, 0, int(math.Round(outer.X)), int(math.Round(outer.Y)))
}

// Paint returns a part of the art's Bounds. The caller must not change the pixels.
func (a Art) Paint(part image.Rectangle) *image.NRGBA {
	if a.Flips == 0 && a.Degrees == 0 && a.Size == a.Source.Size() {
		corner := a.Source.Min.Add(part.Min)
		return &image.NRGBA{Pix: a.Picture.Pix[a.Picture.PixOffset(corner.X, corner.Y):], Stride: a.Picture.Stride, Rect: part}
	}
	painted, outer, size := image.NewNRGBA(part), pointOf(a.Bounds().Size()), pointOf(a.Size)
	across := tiled.Point{X: 1}.Turned(-a.Degrees)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			dx, dy := float64(x)+0.5-outer.X/2, float64(y)+0.5-outer.Y/2
			if from, ok := a.sample((dx*across.X-dy*across.Y)/size.X+0.5, (dx*across.Y+dy*across.X)/size.Y+0.5); ok {
				copy(painted.Pix[painted.PixOffset(x, y):][:4], a.Picture.Pix[a.Picture.PixOffset(from.X, from.Y):])
			}
		}
	}
	return painted
}

// sample returns the picture's pixel that shows at shares of the art's width and height.
func (a Art) sample(u, v float64) (image.Point, bool) {
	if a.Flips&tiled.FlipHorizontal != 0 {
		u = 1 - u
	}
	if a.Flips&tiled.FlipVertical != 0 {
		v = 1 - v
	}
	if a.Flips&tiled.FlipDiagonal != 0 { // undone last, as it is done first
		u, v = v, u
	}
	at := a.Source.Min.Add(image.Pt(int(u*float64(a.Source.Dx())), int(v*float64(a.Source.Dy()))))
	return at, u >= 0 && v >= 0 && at.In(a.Source)
}
