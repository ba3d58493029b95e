package common

import "threeroads/internal/art/paint"

// outlined returns the font with a dark outline round each glyph, drop pixels
// deeper below, and its faces in upper above the waist and lower from there down.
// Glyphs stand a pixel apart, so an outline never covers its neighbour's face,
// and outlined text costs one quad a character.
func outlined(name string, plain paint.Font, drop int, upper, lower paint.Color) paint.Font {
	font := paint.Font{Name: name, Height: plain.Height, LineHeight: plain.LineHeight}
	waist := plain.Height/2 + 1
	made := map[*paint.Layer]*paint.Layer{} // upper and lower case may share a picture
	for _, glyph := range plain.Glyphs {
		if mask := glyph.Picture; mask.W > 0 {
			if made[mask] == nil {
				made[mask] = outline(mask, drop, waist-glyph.Top, upper, lower)
			}
			glyph.Picture, glyph.Left, glyph.Top = made[mask], glyph.Left-1, glyph.Top-1
		}
		font.Glyphs = append(font.Glyphs, glyph)
	}
	return font
}

func outline(mask *paint.Layer, drop, waist int, upper, lower paint.Color) *paint.Layer {
	l := mask.Crop(-1, -1, mask.W+2, mask.H+2+drop)
	for x, y := range mask.Painted() {
		l.Rect(x, y, 3, 3+drop, '1')
	}
	for x, y := range mask.Painted() {
		tone := upper
		if y >= waist {
			tone = lower
		}
		l.Dot(x+1, y+1, tone)
	}
	return l
}

// spaces are the ordinary, no-break and narrow no-break spaces.
func spaces(p *paint.Page, advance int) []paint.Glyph {
	var glyphs []paint.Glyph
	for _, r := range " \u00a0\u202f" {
		glyphs = append(glyphs, paint.Glyph{Rune: r, Picture: p.Layer(0, 0), Advance: advance})
	}
	return glyphs
}
