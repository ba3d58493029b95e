package gfx

import (
	"fmt"
	"image"

	"threeroads/internal/platform"
)

// page is a page of the atlas that has been asked for.
type page struct {
	texture
	pixels *image.NRGBA // from when they are decoded until they are uploaded
	needed bool         // one of its sprites has been looked up since ForgetNeeds
}

// needPage returns a page's texture. It decodes the page even with no window yet, as that is the slow part.
func (s *Sprites) needPage(number int) (*texture, error) {
	p := s.pages[number]
	if p == nil {
		pixels, err := s.atlas.Image(number)
		if err != nil {
			return nil, err
		}
		p = &page{pixels: pixels}
		p.create = func(graphics platform.Graphics) (platform.Texture, error) { return s.uploadPage(graphics, number) }
		s.pages[number] = p
	} else if p.needed {
		return &p.texture, nil
	}
	p.needed = true
	return &p.texture, s.canvas.realise(&p.texture)
}

func (s *Sprites) uploadPage(graphics platform.Graphics, number int) (handle platform.Texture, err error) {
	pixels := s.pages[number].pixels
	if s.pages[number].pixels = nil; pixels == nil {
		if pixels, err = s.atlas.Image(number); err != nil {
			return 0, err
		}
	}
	if handle, err = graphics.NewTexture(pixels); err != nil {
		return 0, fmt.Errorf("atlas page %s: %w", s.atlas.Pages[number].Name, err)
	}
	return handle, nil
}

// ForgetNeeds starts afresh the list of pages that sprites have been looked up on.
func (s *Sprites) ForgetNeeds() {
	for _, p := range s.pages {
		p.needed = false
	}
}

// FreeUnneeded frees every other page. Their sprites stay good: drawing one reads its page again.
func (s *Sprites) FreeUnneeded() {
	for _, p := range s.pages {
		if !p.needed {
			s.canvas.free(&p.texture)
		}
	}
}
