package main

import (
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"threeroads/internal/art/paint"
)

// contactSheet shows sprites enlarged, in rows, each under its name.
type contactSheet struct {
	file, match string
	zoom        int
	pages       []*paint.Page
}

// Measures of the sheet, in its own pixels.
const (
	rowWidth    = 1500
	labelHeight = 14
	margin      = 8
)

func (s *contactSheet) write() error {
	wanted, err := regexp.Compile(s.match)
	if err != nil {
		return fmt.Errorf("-match: %w", err)
	}
	sprites := map[string]*paint.Layer{}
	for _, page := range s.pages {
		maps.Copy(sprites, page.Sprites)
	}
	maps.DeleteFunc(sprites, func(name string, _ *paint.Layer) bool { return !wanted.MatchString(name) })
	if len(sprites) == 0 {
		return fmt.Errorf("no sprite matches %q", s.match)
	}
	boxes, bounds := s.layOut(sprites)
	sheet := image.NewNRGBA(bounds)
	draw.Draw(sheet, bounds, image.NewUniform(paint.Color('2').NRGBA()), image.Point{}, draw.Src)
	pen := font.Drawer{Dst: sheet, Src: image.White, Face: basicfont.Face7x13}
	for name, box := range boxes {
		picture := sprites[name].Image()
		draw.Draw(sheet, box, image.NewUniform(paint.Mix('3', 'V', .3).NRGBA()), image.Point{}, draw.Src)
		draw.NearestNeighbor.Scale(sheet, box, picture, picture.Rect, draw.Over, nil)
		pen.Dot = fixed.P(box.Min.X, box.Min.Y-3)
		pen.DrawString(name)
	}
	return writePNG(s.file, sheet)
}

func (s *contactSheet) layOut(sprites map[string]*paint.Layer) (map[string]image.Rectangle, image.Rectangle) {
	boxes, bounds := map[string]image.Rectangle{}, image.Rect(0, 0, 1, 1)
	at := image.Pt(margin, labelHeight)
	for _, name := range slices.Sorted(maps.Keys(sprites)) {
		size := sprites[name].Image().Rect.Size().Mul(s.zoom)
		w := max(size.X, len(name)*basicfont.Face7x13.Advance) + margin
		if at.X > margin && at.X+w > rowWidth {
			at = image.Pt(margin, bounds.Max.Y+labelHeight)
		}
		boxes[name] = image.Rectangle{at, at.Add(size)}
		bounds = bounds.Union(image.Rect(at.X, at.Y, at.X+w, at.Y+size.Y+margin))
		at.X += w
	}
	return boxes, bounds
}
