package gfx

import (
	"image"

	"threeroads/internal/atlas"
)

// Sprites finds the atlas's sprites by name. A page becomes a texture when
// one of its sprites is first asked for, so a scene pays only for its own art.
type Sprites struct {
	canvas     *Canvas
	atlas      *atlas.Atlas
	pages      map[int]*page
	animations map[string]Animation
	uploads    uploads
}

// NewSprites returns the sprites of an atlas, to draw on a canvas.
func NewSprites(canvas *Canvas, index *atlas.Atlas) *Sprites {
	return &Sprites{canvas: canvas, atlas: index, pages: map[int]*page{}, animations: map[string]Animation{}}
}

// Has reports whether there is a sprite or animation of that name.
func (s *Sprites) Has(name string) bool { return s.atlas.Has(name) }

// Sprite returns a sprite, or an animation's first frame.
func (s *Sprites) Sprite(name string) (*Sprite, error) {
	frames, err := s.Animation(name)
	if err != nil {
		return nil, err
	}
	return frames[0], nil
}

// Animation returns the frames name_0, name_1..., or the one sprite of that name.
func (s *Sprites) Animation(name string) (Animation, error) {
	frames, err := s.atlas.Frames(name)
	if err != nil {
		return nil, err
	}
	if known, ok := s.animations[name]; ok {
		_, err := s.needPage(frames[0].Page)
		return known, err
	}
	animation := make(Animation, len(frames))
	for i, frame := range frames {
		sprite, err := s.FromFrame(frame)
		if err != nil {
			return nil, err
		}
		animation[i] = &sprite
	}
	s.animations[name] = animation
	return animation, nil
}

// FromFrame returns the sprite at a place in the atlas.
func (s *Sprites) FromFrame(frame atlas.Frame) (Sprite, error) {
	page := s.atlas.Pages[frame.Page]
	texture, err := s.needPage(frame.Page)
	if err != nil {
		return Sprite{}, err
	}
	return newSprite(texture, image.Pt(page.W, page.H), Box(frame.X, frame.Y, frame.W, frame.H)), nil
}

// Find looks up several sprites, and stores each where its name points.
func (s *Sprites) Find(places map[string]**Sprite) error {
	for name, place := range places {
		var err error
		if *place, err = s.Sprite(name); err != nil {
			return err
		}
	}
	return nil
}
