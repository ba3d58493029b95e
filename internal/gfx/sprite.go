package gfx

import (
	"image"

	"threeroads/internal/platform"
)

// texelBias nudges texture coordinates, in texels. A renderer that turns them back into
// whole texels by truncating would otherwise be one short wherever a division had rounded down.
const texelBias = 1.0 / 256

// Sprite is a rectangle of a texture.
type Sprite struct {
	Size image.Point

	texture                  platform.Texture
	left, top, right, bottom float32 // shares of the texture's size
	origin, textureSize      image.Point
}

func newSprite(texture platform.Texture, size image.Point, area image.Rectangle) Sprite {
	share := func(texel, of int) float32 { return float32(min(1, (float64(texel)+texelBias)/float64(of))) }
	return Sprite{
		Size: area.Size(), texture: texture, origin: area.Min, textureSize: size,
		left: share(area.Min.X, size.X), top: share(area.Min.Y, size.Y),
		right: share(area.Max.X, size.X), bottom: share(area.Max.Y, size.Y),
	}
}

// Part returns a rectangle of the sprite, measured from its top left.
func (s *Sprite) Part(area image.Rectangle) Sprite {
	return newSprite(s.texture, s.textureSize, area.Add(s.origin))
}

// Animation is one or more frames.
type Animation []*Sprite

// Loop returns the frame shown at an age, when each lasts that many ticks and the first follows the last.
func (a Animation) Loop(age, ticks int) *Sprite { return a[age/ticks%len(a)] }

// Once is Loop for an animation that holds its last frame.
func (a Animation) Once(age, ticks int) *Sprite { return a[min(age/ticks, len(a)-1)] }
