package common

import (
	"image"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"threeroads/internal/art/paint"
)

const (
	bodyCapHeight = 9
	// bodyExtras are the characters baked beside Latin-1 and the Russian alphabet.
	bodyExtras = "ŒœŸЁё–—‘’“”„•…€№←↑→↓"
)

// paintBodyFonts bakes the Latin and Cyrillic of bitmapfont, so that the game
// need not link a font of tens of thousands of glyphs.
func paintBodyFonts(p *paint.Page) {
	characters := []rune(bodyExtras)
	for _, span := range [][2]rune{{'!', '~'}, {'¡', 'ÿ'}, {'А', 'я'}} {
		for r := span[0]; r <= span[1]; r++ {
			characters = append(characters, r)
		}
	}
	body := paint.Font{Name: "body", Height: bodyCapHeight, LineHeight: 13, Glyphs: spaces(p, 4)}
	for _, r := range characters {
		body.Glyphs = append(body.Glyphs, bodyGlyph(p, r))
	}
	addFont(p, body)
	addFont(p, largeBody(p, body))
}

// bodyGlyph spaces a character by its ink, which reads better than the face's
// fixed cells. Digits keep their cells, so that counters do not jitter.
func bodyGlyph(p *paint.Page, r rune) paint.Glyph {
	if own, ok := p.Sprites["body_"+string(r)]; ok {
		delete(p.Sprites, "body_"+string(r))
		return paint.Glyph{Rune: r, Picture: own.With(paint.Solid(paint.White)), Advance: own.W + 1}
	}
	const margin = 8
	cell := p.Layer(32, 32)
	pen := font.Drawer{Dst: cell.Image(), Src: image.White, Face: bitmapfont.Face, Dot: fixed.P(margin, margin+bodyCapHeight)}
	pen.DrawString(string(r))
	ink := cell.Extent()
	glyph := paint.Glyph{Rune: r, Picture: cell.Trim(), Top: ink.Min.Y - margin, Advance: ink.Dx() + 1}
	if unicode.IsDigit(r) {
		glyph.Left, glyph.Advance = ink.Min.X-margin, pen.Dot.X.Round()-margin
	}
	return glyph
}
