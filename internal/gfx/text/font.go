// Package text measures, wraps and draws words and numbers in the atlas's fonts.
package text

import (
	"image"
	"strings"
	"unicode"

	"threeroads/internal/atlas"
	"threeroads/internal/gfx"
)

// Font is a font that is ready to draw, at its usual size or at a larger one.
type Font struct {
	Face
	usual, large Face
}

// Face is one size of a font.
type Face struct {
	Height     int // from the top of a line to its baseline
	LineHeight int

	glyphs map[rune]glyph
	edge   *Face // each glyph's outline
}

// SetLarge chooses the size, for all who share the font.
func (f *Font) SetLarge(large bool) {
	if f.Face = f.usual; large {
		f.Face = f.large
	}
}

// Large reports whether the font is at its larger size.
func (f *Font) Large() bool { return f.Height > f.usual.Height }

// Usual is a copy at the usual size.
func (f *Font) Usual() *Font { return &Font{f.usual, f.usual, f.large} }

// Grow takes a measure that suits the usual size, in pixels, to the size in use.
func (f *Font) Grow(pixels int) int { return pixels * f.Height / f.usual.Height }

type glyph struct {
	sprite  gfx.Sprite
	offset  image.Point // from the pen to the sprite's top left
	advance int
}

func loadFace(name string, index *atlas.Atlas, sprites *gfx.Sprites) (*Face, error) {
	font, err := index.Font(name)
	if err != nil {
		return nil, err
	}
	f := &Face{Height: font.Height, LineHeight: font.LineHeight, glyphs: make(map[rune]glyph, len(font.Glyphs))}
	for r, g := range font.Glyphs {
		sprite, err := sprites.FromFrame(g.Frame)
		if err != nil {
			return nil, err
		}
		f.glyphs[r] = glyph{sprite, image.Pt(g.Left, g.Top), g.Advance}
	}
	return f, nil
}

// Has reports whether the font can draw a character. A font of capitals draws small letters as capitals.
func (f *Font) Has(r rune) bool {
	_, ok := f.find(r)
	return ok
}

// find returns a character's glyph, or a question mark and false.
func (f *Face) find(r rune) (glyph, bool) {
	if g, ok := f.glyphs[r]; ok {
		return g, true
	}
	if g, ok := f.glyphs[unicode.ToUpper(r)]; ok {
		return g, true
	}
	return f.glyphs['?'], false
}

// Width measures one line in pixels, without its outline or the gap after its last letter.
func (f *Font) Width(line string) int {
	width := 0
	for _, r := range line {
		g, _ := f.find(r)
		width += g.advance
	}
	return max(0, width-1)
}

// Break returns the first line of words wrapped to a width, and the rest. It
// breaks at a newline or a space, and inside a word only if the word is too long for a line.
func (f *Font) Break(words string, width int) (line, rest string) {
	pen, space := 0, -1
	for i, r := range words {
		if r == '\n' {
			return words[:i], words[i+1:]
		}
		g, _ := f.find(r)
		pen += g.advance
		switch {
		case r == ' ':
			space = i
		case pen-1 <= width:
		case space >= 0:
			return strings.TrimRight(words[:space], " "), words[space+1:]
		case i > 0:
			return words[:i], words[i:]
		}
	}
	return words, ""
}

// Measure returns the size of words wrapped to a width.
func (f *Font) Measure(words string, width int) image.Point {
	var size image.Point
	for words != "" {
		var line string
		line, words = f.Break(words, width)
		size = image.Pt(max(size.X, f.Width(strings.TrimRight(line, " "))), size.Y+f.LineHeight)
	}
	return size
}

// LoadFonts returns the game's two fonts: chunky capitals for headings and the HUD, and a face for sentences.
func LoadFonts(index *atlas.Atlas, sprites *gfx.Sprites) (display, body *Font, err error) {
	var faces [4]*Face
	for i, name := range [...]string{"display_plain", "display_plain_large", "body", "body_large"} {
		if faces[i], err = loadFace(name, index, sprites); err != nil {
			return nil, nil, err
		}
		if faces[i].edge, err = loadFace(name+"_edge", index, sprites); err != nil {
			return nil, nil, err
		}
	}
	return &Font{*faces[0], *faces[0], *faces[1]}, &Font{*faces[2], *faces[2], *faces[3]}, nil
}
