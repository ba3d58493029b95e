package gfx

import "image"

// texelBias nudges texture coordinates, in texels. A renderer that turns them back into
// whole texels by truncating would otherwise be one short wherever a division had rounded down.
const texelBias = 1.0 / 256

// Sprite is a rectangle of a texture.
type Sprite struct {
	Size image.Point

	texture                  *texture
	left, top, right, bottom float32 // shares of the texture's size
	mirroredLeft             float32 // left, for a quad that runs from the right: truncation then goes the other way
	origin, textureSize      image.Point
}

func newSprite(texture *texture, size image.Point, area image.Rectangle) Sprite {
	share := func(texel int, bias float64, of int) float32 {
		return float32(max(0, min(1, (float64(texel)+bias)/float64(of))))
	}
	return Sprite{
		Size: area.Size(), texture: texture, origin: area.Min, textureSize: size,
		left: share(area.Min.X, texelBias, size.X), top: share(area.Min.Y, texelBias, size.Y),
		right: share(area.Max.X, texelBias, size.X), bottom: share(area.Max.Y, texelBias, size.Y),
		mirroredLeft: share(area.Min.X, -texelBias, size.X),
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
