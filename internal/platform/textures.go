package platform

import (
	"fmt"
	"image"
	"slices"
)

// MaxTextureSize is the longest side of a texture, in pixels. Even old graphics cards manage it.
const MaxTextureSize = 4096

// CheckTextureSize refuses a size that would not work on every machine.
func CheckTextureSize(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxTextureSize {
		return fmt.Errorf("a texture of %dx%d pixels: each side must be from 1 to %d", size.X, size.Y, MaxTextureSize)
	}
	return nil
}

// Textures is a back end's table from handles to its own kind of texture. A free slot holds the zero value.
type Textures[T comparable] []T

// Add stores a texture in the first free slot.
func (t *Textures[T]) Add(texture T) Texture {
	var free T
	if slot := slices.Index(*t, free); slot >= 0 {
		(*t)[slot] = texture
		return Texture(slot)
	}
	*t = append(*t, texture)
	return Texture(len(*t) - 1)
}

// Remove frees a slot and returns what it held.
func (t Textures[T]) Remove(handle Texture) (texture T) {
	texture, t[handle] = t[handle], texture
	return texture
}

// AddBuiltIns gives a back end with no textures yet White and a black Canvas, which it makes the target.
func AddBuiltIns(graphics Graphics) error {
	white := &image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	if _, err := graphics.NewTexture(white); err != nil {
		return err
	}
	if _, err := graphics.NewTarget(CanvasWidth, CanvasHeight); err != nil {
		return err
	}
	graphics.SetTarget(Canvas)
	graphics.Clear(Color{A: 255})
	return nil
}

// MakeOpaque sets the alpha of every pixel to full, as the screen shows them.
func MakeOpaque(picture *image.NRGBA) {
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
}

// GrowIndices lengthens a list of vertex indices, two triangles a quad, until it covers the given number of quads.
func GrowIndices[Index ~int32 | ~uint16](indices []Index, quads int) []Index {
	for quad := len(indices) / IndicesPerQuad; quad < quads; quad++ {
		first := Index(quad * len(Quad{}))
		indices = append(indices, first, first+1, first+2, first, first+2, first+3)
	}
	return indices
}

// IndicesPerQuad is the corners of a quad's two triangles.
const IndicesPerQuad = 6
