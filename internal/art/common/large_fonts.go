package common

import (
	"image"
	"math"

	"threeroads/internal/art/paint"
)

// enlarged is a font half as large again, for players who ask for larger text. Whole scales would
// be too large for the screen, so enlarge remakes each glyph; row says where a row of the line goes.
func enlarged(font paint.Font, height, lineHeight int, row func(y int) int, enlarge func(paint.Glyph) *paint.Layer) paint.Font {
	large := paint.Font{Name: font.Name + "_large", Height: height, LineHeight: lineHeight}
	made := map[*paint.Layer]*paint.Layer{} // upper and lower case may share a picture
	for _, glyph := range font.Glyphs {
		if usual := glyph.Picture; usual.W == 0 {
			glyph.Advance += glyph.Advance / 2
		} else {
			if made[usual] == nil {
				made[usual] = enlarge(glyph)
			}
			glyph.Picture, glyph.Top, glyph.Advance = made[usual], row(glyph.Top), glyph.Advance+made[usual].W-usual.W
		}
		large.Glyphs = append(large.Glyphs, glyph)
	}
	return large
}

// largeDisplay repeats some columns of each capital, and the three rows that its bars lie on.
func largeDisplay(p *paint.Page, font paint.Font) paint.Font {
	const wider = 1.4
	row := func(y int) int { return y + min(max(y+2, 0)/3, 3) }
	return enlarged(font, 10, 14, row, func(g paint.Glyph) *paint.Layer {
		from, top := g.Picture, row(g.Top)
		to := p.Layer(paint.Round(wider*float64(from.W)), row(g.Top+from.H)-top)
		for x := range to.W {
			for y := range from.H {
				if from.Has((2*x+1)*from.W/(2*to.W), y) {
					to.Rect(x, row(g.Top+y)-top, 1, row(g.Top+y+1)-row(g.Top+y), paint.White)
				}
			}
		}
		return to
	})
}

// largeBody moves each letter's pixels apart, and joins those that touched with a pen two pixels wide.
func largeBody(p *paint.Page, font paint.Font) paint.Font {
	const pen = 2
	row := func(y int) int { return 3 * y >> 1 }
	return enlarged(font, 13, 17, row, func(g paint.Glyph) *paint.Layer {
		from, top := g.Picture, row(g.Top)
		last := image.Pt(2*paint.Round(.7*float64(from.W-1)), row(g.Top+from.H-1)-top)
		to := p.Layer(last.X+pen, last.Y+1)
		place := func(x, y int) image.Point {
			return image.Pt(outward(float64(x*last.X)/float64(max(1, from.W-1)), last.X), row(g.Top+y)-top)
		}
		for x, y := range from.Painted() {
			for _, step := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
				cutsCorner := step.X*step.Y != 0 && from.Has(x+step.X, y) != from.Has(x, y+step.Y)
				if cutsCorner || !from.Has(x+step.X, y+step.Y) {
					continue
				}
				here := place(x, y)
				twice := here.Add(place(x+step.X, y+step.Y))
				to.Rect(here.X, here.Y, pen, 1, paint.White)
				to.Rect(outward(float64(twice.X)/2, last.X), outward(float64(twice.Y)/2, last.Y), pen, 1, paint.White)
			}
		}
		return to
	})
}

// outward rounds a half away from the middle of 0 to last, so that a symmetrical letter stays so.
func outward(v float64, last int) int {
	if 2*v < float64(last) {
		return int(math.Ceil(v - .5))
	}
	return paint.Round(v)
}
