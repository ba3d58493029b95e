package platform

import "image"

// Texture is a handle to pixels that the back end holds. They are sampled without smoothing.
type Texture int32

const (
	// White is a texture that is opaque white everywhere, for filling quads with their vertices' colours.
	White Texture = iota
	// Canvas is the target that Present shows.
	Canvas
)

// Blend is how drawn pixels combine with the target's.
type Blend uint8

// The blend modes, where src is the texture's colour times the vertices'.
const (
	BlendAlpha    Blend = iota // rgb = src*a + dst*(1-a); alpha = a + dst*(1-a)
	BlendAdd                   // rgb = src*a + dst; alpha is kept
	BlendMultiply              // rgb = src*dst, whatever a is; alpha is kept
)

// Color is a colour with straight (not premultiplied) alpha. It converts to and from color.NRGBA.
type Color struct{ R, G, B, A uint8 }

// Vertex is a corner of a quad. The back ends hand this layout to the driver as it is: do not change it.
type Vertex struct {
	X, Y  float32 // pixels from the target's top left
	Color Color   // multiplies the texture
	U, V  float32 // from the texture's top left; SDL refuses a batch with any outside 0 to 1
}

// Quad is four corners in order round the edge: top left, top right, bottom right, bottom left. It may be mirrored.
type Quad [4]Vertex

// Graphics draws. Calls take effect in order, and the target is Canvas to begin with.
type Graphics interface {
	// NewTexture copies an image into a texture.
	NewTexture(pixels *image.NRGBA) (Texture, error)
	// NewTarget makes a transparent texture that can be drawn into as well as from.
	NewTarget(width, height int) (Texture, error)
	// FreeTexture releases a texture made by NewTexture or NewTarget, which must not be the current target.
	FreeTexture(texture Texture)
	// SetTarget directs Clear and Draw to Canvas or to a texture made by NewTarget.
	SetTarget(target Texture)
	// Clear sets every pixel of the target, alpha included.
	Clear(color Color)
	// Draw draws a batch of any size in one call, without allocating. The caller may reuse quads at once.
	Draw(texture Texture, blend Blend, quads []Quad)
	// ReadCanvas copies the canvas as a player would see it: opaque. It is slow, and fails if any drawing has.
	ReadCanvas() (*image.NRGBA, error)
}
