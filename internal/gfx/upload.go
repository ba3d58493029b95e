package gfx

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"

	"threeroads/internal/platform"
)

// MaxUpload is the longest side, in pixels, of a picture that Upload takes.
const MaxUpload = 1024

// uploads are the pictures that did not come from the atlas.
type uploads map[upload]*Sprite

type upload struct {
	size   image.Point
	digest [sha256.Size]byte
}

// Upload returns a sprite of a picture, such as a player's own tile. The same
// pixels share one texture, so a level that is opened again takes no more.
func (s *Sprites) Upload(picture *image.NRGBA) (*Sprite, error) {
	tight := image.NewNRGBA(image.Rectangle{Max: picture.Rect.Size()})
	draw.Draw(tight, tight.Rect, picture, picture.Rect.Min, draw.Src)
	key := upload{tight.Rect.Max, sha256.Sum256(tight.Pix)}
	if known := s.uploads[key]; known != nil {
		return known, nil
	}
	t := &texture{create: func(graphics platform.Graphics) (platform.Texture, error) {
		defer func() { tight = nil }() // it is never freed, so it is made only once
		return graphics.NewTexture(tight)
	}}
	if err := s.canvas.realise(t); err != nil {
		return nil, fmt.Errorf("a picture of %dx%d pixels: %w", key.size.X, key.size.Y, err)
	}
	if s.uploads == nil {
		s.uploads = uploads{}
	}
	s.uploads[key] = new(newSprite(t, key.size, image.Rectangle{Max: key.size}))
	return s.uploads[key], nil
}
