package decor

import (
	"image"
	"image/draw"

	"threeroads/internal/gfx"
	"threeroads/internal/mosaic"
)

// Gallery draws a mosaic's stamps, making sprites of each Art once.
type Gallery struct {
	sprites *gfx.Sprites
	panels  map[mosaic.Art][]panel
}

// panel is a part of an Art that is small enough for a texture.
type panel struct {
	sprite gfx.Sprite
	at     image.Point
}

// NewGallery returns an empty gallery.
func NewGallery(sprites *gfx.Sprites) *Gallery {
	return &Gallery{sprites, map[mosaic.Art][]panel{}}
}

// Hang makes sprites of arts ahead of their use. They share textures, so a screen of tiles is one batch.
func (g *Gallery) Hang(arts ...mosaic.Art) error {
	var sheet shelves
	for _, art := range arts {
		whole := art.Bounds()
		g.panels[art] = nil
		for y := 0; y < whole.Max.Y; y += gfx.MaxUpload {
			for x := 0; x < whole.Max.X; x += gfx.MaxUpload {
				part := gfx.Box(x, y, gfx.MaxUpload, gfx.MaxUpload).Intersect(whole)
				if sheet.add(art, part) {
					continue
				}
				if err := g.upload(sheet); err != nil {
					return err
				}
				sheet = shelves{}
				sheet.add(art, part)
			}
		}
	}
	return g.upload(sheet)
}

func (g *Gallery) upload(sheet shelves) error {
	if len(sheet.slots) == 0 {
		return nil
	}
	pixels := image.NewNRGBA(sheet.used)
	for _, slot := range sheet.slots {
		draw.Draw(pixels, slot.box, slot.art.Paint(slot.part), slot.part.Min, draw.Src)
	}
	whole, err := g.sprites.Upload(pixels)
	if err != nil {
		return err
	}
	for _, slot := range sheet.slots {
		g.panels[slot.art] = append(g.panels[slot.art], panel{whole.Part(slot.box), slot.part.Min})
	}
	return nil
}

// Draw draws a stamp, first hanging its Art if it is new. One that no texture can be made for is left out.
func (g *Gallery) Draw(c *gfx.Canvas, stamp mosaic.Stamp, style gfx.Style) {
	panels, hung := g.panels[stamp.Art]
	if !hung && g.Hang(stamp.Art) == nil {
		panels = g.panels[stamp.Art]
	}
	for i := range panels {
		c.Draw(&panels[i].sprite, stamp.At.Add(panels[i].at), style)
	}
}

// shelves lays parts of arts in rows on one texture.
type shelves struct {
	slots []slot
	next  image.Point
	used  image.Rectangle
}

type slot struct {
	art       mosaic.Art
	part, box image.Rectangle
}

// add reports whether there was room.
func (s *shelves) add(art mosaic.Art, part image.Rectangle) bool {
	if s.next.X+part.Dx() > gfx.MaxUpload {
		s.next = image.Pt(0, s.used.Max.Y)
	}
	box := image.Rectangle{Min: s.next, Max: s.next.Add(part.Size())}
	if box.Max.Y > gfx.MaxUpload {
		return false
	}
	s.slots, s.next.X, s.used = append(s.slots, slot{art, part, box}), box.Max.X, s.used.Union(box)
	return true
}
