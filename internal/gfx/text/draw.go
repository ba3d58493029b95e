package text

import (
	"image"
	"strconv"

	"threeroads/internal/gfx"
)

// lowerRows is how many rows above the baseline take a letter's second tone.
const lowerRows = 3

// Align says which part of a line is at the given x.
type Align int

// The alignments. Each is the number of half widths that the line moves left.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text is drawn. The zero Style is plain white.
type Style struct {
	Color gfx.Color
	Lower gfx.Color // a second tone for the foot of each letter
	Edge  gfx.Color // an outline, doubled beneath
	Align Align
	Scale int // whole times larger, for headings; 0 is 1
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(align Align) Style {
	s.Align = align
	return s
}

// Draw draws one line with its top at a point, and returns the box from there to its baseline.
func (f *Font) Draw(c *gfx.Canvas, line string, at image.Point, style Style) image.Rectangle {
	scale := max(1, style.Scale)
	width := f.Width(line) * scale
	at.X -= width * int(style.Align) / 2
	height := f.Height * scale
	const top, foot = -1 << 16, 1 << 16 // rows beyond any letter
	if style.Edge.A > 0 {
		f.edge.drawRows(c, line, at, top, foot, scale, style.Edge)
	}
	seam := foot
	if style.Lower.A > 0 {
		seam = f.Height - f.Grow(lowerRows)
		f.drawRows(c, line, at, seam, foot, scale, style.Lower)
	}
	f.drawRows(c, line, at, top, seam, scale, style.Color)
	return gfx.Box(at.X, at.Y, width, height)
}

// drawRows draws the part of each letter that lies between two rows of the line.
func (f *Face) drawRows(c *gfx.Canvas, line string, pen image.Point, from, to, scale int, color gfx.Color) {
	for _, r := range line {
		g, _ := f.find(r)
		rows := image.Rect(0, from-g.offset.Y, g.sprite.Size.X, to-g.offset.Y).Intersect(image.Rectangle{Max: g.sprite.Size})
		if !rows.Empty() {
			part, box := g.sprite.Part(rows), rows.Add(g.offset)
			c.Stretch(&part, image.Rectangle{Min: box.Min.Mul(scale), Max: box.Max.Mul(scale)}.Add(pen), gfx.Style{Tint: color})
		}
		pen.X += g.advance * scale
	}
}

// DrawNumber draws a number, with zeros in front to make at least that many digits.
func (f *Font) DrawNumber(c *gfx.Canvas, number, digits int, at image.Point, style Style) image.Rectangle {
	var plain, padded [32]byte // small enough that the string below stays on the stack
	figures, line := strconv.AppendInt(plain[:0], int64(number), 10), padded[:0]
	if number < 0 {
		figures, line = figures[1:], append(line, '-')
	}
	for range digits - len(figures) {
		line = append(line, '0')
	}
	return f.Draw(c, string(append(line, figures...)), at, style)
}

// DrawWrapped draws words wrapped to a width, and returns their height.
func (f *Font) DrawWrapped(c *gfx.Canvas, words string, at image.Point, width int, style Style) int {
	scale, height := max(1, style.Scale), 0
	for words != "" {
		var line string
		line, words = f.Break(words, width/scale)
		f.Draw(c, line, image.Pt(at.X, at.Y+height), style)
		height += f.LineHeight * scale
	}
	return height
}
