package ui

import (
	"image"

	"threeroads/internal/gfx/text"
)

// Label draws one line in a box: in the middle from top to bottom, and across as the style aligns it.
func (k *Kit) Label(font *text.Font, line string, box image.Rectangle, style text.Style) image.Rectangle {
	top := box.Min.Y + (box.Dy()-font.Height*max(1, style.Scale))/2
	drawn := font.Draw(k.Canvas, line, image.Pt(alignedX(box, style), top), style)
	k.checkFit(line, drawn.Size(), box)
	return drawn
}

// Heading draws a message in the display font at twice its size, centred in a box.
func (k *Kit) Heading(id string, box image.Rectangle, style text.Style) {
	style.Scale = 2
	k.Label(k.Display, k.Words.Text(id), box, style.Aligned(text.Centre))
}

// Paragraph draws words wrapped and centred in a box.
func (k *Kit) Paragraph(words string, box image.Rectangle) {
	size, style := k.Body.Measure(words, box.Dx()), Quiet().Aligned(text.Centre)
	k.Body.DrawWrapped(k.Canvas, words, image.Pt(alignedX(box, style), box.Min.Y+(box.Dy()-size.Y)/2), box.Dx(), style)
	k.checkFit(words, size, box)
}

func alignedX(box image.Rectangle, style text.Style) int {
	return box.Min.X + box.Dx()*int(style.Align)/2
}

func (k *Kit) checkFit(words string, size image.Point, box image.Rectangle) {
	if size.X > box.Dx() || size.Y > box.Dy() {
		k.Overflow = words
	}
}
