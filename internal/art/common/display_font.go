package common

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"threeroads/internal/art/paint"
)

const (
	// accented are the capitals built from a plain letter and an accent_ sprite.
	accented = "ÀÁÂÃÄÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸЁЙ"
	// Each of cyrillicTwins is drawn as the Latin capital at the same place in latinTwins.
	cyrillicTwins = "АВЕКМНОРСТХ"
	latinTwins    = "ABEKMHOPCTX"
)

// paintDisplayFonts turns the glyph_ and accent_ sprites into fonts of capitals.
func paintDisplayFonts(p *paint.Page) {
	font := paint.Font{Name: "display_plain", Height: 7, LineHeight: 12, Glyphs: spaces(p, 3)}
	glyphs := displayGlyphs(p)
	for _, r := range slices.Sorted(maps.Keys(glyphs)) {
		glyph := glyphs[r]
		glyph.Rune = r
		font.Glyphs = append(font.Glyphs, glyph)
		if glyph.Rune = unicode.ToLower(r); glyph.Rune != r {
			font.Glyphs = append(font.Glyphs, glyph)
		}
	}
	addFont(p, font)
	addFont(p, largeDisplay(p, font))
	maps.DeleteFunc(p.Sprites, func(name string, _ *paint.Layer) bool {
		return strings.HasPrefix(name, "glyph_") || strings.HasPrefix(name, "accent_")
	})
}

func displayGlyphs(p *paint.Page) map[rune]paint.Glyph {
	glyphs := map[rune]paint.Glyph{}
	for name, sprite := range p.Sprites {
		if character, ok := strings.CutPrefix(name, "glyph_"); ok {
			glyphs[[]rune(character)[0]] = paint.Glyph{Picture: sprite.With(paint.Solid(paint.White)), Advance: sprite.W + 1}
		}
	}
	for i, r := range []rune(cyrillicTwins) {
		glyphs[r] = glyphs[rune(latinTwins[i])]
	}
	for _, r := range accented {
		parts := []rune(norm.NFD.String(string(r)))
		glyphs[r] = withAccent(glyphs[parts[0]], p.Sprite(fmt.Sprintf("accent_%04x", parts[1])))
	}
	return glyphs
}

// withAccent centres an accent a row above a letter, which widens if it must.
func withAccent(letter paint.Glyph, accent *paint.Layer) paint.Glyph {
	w, rise := max(letter.Picture.W, accent.W), accent.H+1
	picture := letter.Picture.Crop((letter.Picture.W-w)/2, -rise, w, letter.Picture.H+rise)
	picture.Draw(accent.With(paint.Solid(paint.White)), (w-accent.W+1)/2, 0)
	return paint.Glyph{Picture: picture, Top: -rise, Advance: w + 1}
}
