package gfx

import (
	"image"

	"threeroads/internal/platform"
)

// Sprite is a rectangle of a texture.
type Sprite struct {
	Size image.Point

	texture                  platform.Texture
	left, top, right, bottom float32 // shares of the texture's size
}

func newSprite(texture platform.Texture, size image.Point, area image.Rectangle) Sprite {
	width, height := float32(size.X), float32(size.Y)
	return Sprite{
		Size: area.Size(), texture: texture,
		left: float32(area.Min.X) / width, top: float32(area.Min.Y) / height,
		right: float32(area.Max.X) / width, bottom: float32(area.Max.Y) / height,
	}
}

// Part returns a rectangle of the sprite, measured from its top left.
func (s *Sprite) Part(area image.Rectangle) Sprite {
	across, down := (s.right-s.left)/float32(s.Size.X), (s.bottom-s.top)/float32(s.Size.Y)
	return Sprite{
		Size: area.Size(), texture: s.texture,
		left: s.left + across*float32(area.Min.X), top: s.top + down*float32(area.Min.Y),
		right: s.left + across*float32(area.Max.X), bottom: s.top + down*float32(area.Max.Y),
	}
}

// Animation is one or more frames.
type Animation []*Sprite

// Loop returns the frame shown at an age, when each lasts that many ticks and the first follows the last.
func (a Animation) Loop(age, ticks int) *Sprite { return a[age/ticks%len(a)] }

// Once is Loop for an animation that holds its last frame.
func (a Animation) Once(age, ticks int) *Sprite { return a[min(age/ticks, len(a)-1)] }
