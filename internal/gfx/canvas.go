// Package gfx draws sprites and shapes on whole pixels, in as few calls to the platform as their order allows.
package gfx

import (
	"fmt"
	"image"

	"threeroads/internal/platform"
)

// The screen's size in pixels.
const (
	Width  = platform.CanvasWidth
	Height = platform.CanvasHeight
)

// batchSize is how many quads go in one call at most. They take 80 bytes each, so a batch stays in the cache.
const batchSize = 2048

// Screen returns the whole screen as a rectangle.
func Screen() image.Rectangle { return image.Rect(0, 0, Width, Height) }

// Canvas gathers quads that share a texture and a blend mode into batches. Flush it before presenting.
type Canvas struct {
	// Corner is the point that lands on the target's top left pixel: a camera's corner, or zero for the HUD.
	Corner image.Point

	graphics platform.Graphics
	waiting  []*texture // for graphics
	err      error
	target   Target
	scratch  Target // where a flashing sprite is whitened
	speck    Sprite // a pixel of a turned sprite, which as a local would escape to the heap

	quads   [batchSize]platform.Quad
	count   int
	texture *texture
	blend   platform.Blend
	tally   Tally
}

// Tally counts calls to the platform, and the quads in them.
type Tally struct{ Calls, Quads int }

// TakeTally returns what has been flushed since it was last called.
func (c *Canvas) TakeTally() Tally {
	taken := c.tally
	c.tally = Tally{}
	return taken
}

// NewCanvas returns a canvas that draws to the screen. With nil graphics, sprites
// and targets can be made ready, on any goroutine, but nothing is drawn before Attach.
func NewCanvas(graphics platform.Graphics) (*Canvas, error) {
	c := &Canvas{graphics: graphics, target: Target{&texture{handle: platform.Canvas, exists: true}}}
	var err error
	c.scratch, err = c.NewTarget()
	return c, err
}

// Flush draws whatever is waiting.
func (c *Canvas) Flush() {
	if c.count > 0 {
		c.graphics.Draw(c.handle(c.texture), c.blend, c.quads[:c.count])
		c.tally = Tally{c.tally.Calls + 1, c.tally.Quads + c.count}
		c.count = 0
	}
}

// next returns room for one quad.
func (c *Canvas) next(texture *texture, blend platform.Blend) *platform.Quad {
	if texture != c.texture || blend != c.blend || c.count == batchSize {
		c.Flush()
		c.texture, c.blend = texture, blend
	}
	c.count++
	return &c.quads[c.count-1]
}

// Visible returns the part of the plane that lands on the target.
func (c *Canvas) Visible() image.Rectangle { return Screen().Add(c.Corner) }

// Target is a picture the size of the screen that can be drawn into, and then drawn.
type Target struct{ texture *texture }

// NewTarget returns a transparent target, which lasts as long as the window.
func (c *Canvas) NewTarget() (Target, error) {
	t := &texture{create: func(graphics platform.Graphics) (platform.Texture, error) { return graphics.NewTarget(Width, Height) }}
	if err := c.realise(t); err != nil {
		return Target{}, fmt.Errorf("making a render target: %w", err)
	}
	return Target{t}, nil
}

// SetTarget directs drawing to a target, and returns the one that it went to before.
func (c *Canvas) SetTarget(target Target) (previous Target) {
	c.Flush()
	c.graphics.SetTarget(target.texture.handle)
	previous, c.target = c.target, target
	return previous
}

// Clear sets every pixel of the target, alpha included.
func (c *Canvas) Clear(color Color) {
	c.count = 0
	c.graphics.Clear(platform.Color(color))
}

// DrawTarget covers the current target with another, wherever Corner is.
func (c *Canvas) DrawTarget(target Target, style Style) {
	whole := target.Sprite()
	c.Draw(&whole, c.Corner, style)
}

// Sprite returns the whole target as a sprite.
func (t Target) Sprite() Sprite { return newSprite(t.texture, Screen().Size(), Screen()) }
