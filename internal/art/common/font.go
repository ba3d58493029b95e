package common

import "threeroads/internal/art/paint"

// addFont adds a font of white masks, and NAME_edge: the same glyphs grown by a
// pixel all round and one more below. Drawn first, in any colour, the edge
// outlines a character for one more quad.
func addFont(p *paint.Page, font paint.Font) {
	edge := paint.Font{Name: font.Name + "_edge", Height: font.Height, LineHeight: font.LineHeight}
	grown := map[*paint.Layer]*paint.Layer{} // upper and lower case may share a picture
	for _, glyph := range font.Glyphs {
		if mask := glyph.Picture; mask.W > 0 {
			if grown[mask] == nil {
				grown[mask] = p.Layer(mask.W+2, mask.H+3)
				for x, y := range mask.Painted() {
					grown[mask].Rect(x, y, 3, 4, paint.White)
				}
			}
			glyph.Picture, glyph.Left, glyph.Top = grown[mask], glyph.Left-1, glyph.Top-1
		}
		edge.Glyphs = append(edge.Glyphs, glyph)
	}
	p.Fonts = append(p.Fonts, font, edge)
}

// spaces are the ordinary, no-break and narrow no-break spaces.
func spaces(p *paint.Page, advance int) []paint.Glyph {
	var glyphs []paint.Glyph
	for _, r := range " \u00a0\u202f" {
		glyphs = append(glyphs, paint.Glyph{Rune: r, Picture: p.Layer(0, 0), Advance: advance})
	}
	return glyphs
}
