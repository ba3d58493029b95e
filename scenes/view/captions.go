package view

import (
	"image"
	"slices"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
)

const (
	captionTicks = 2 * clock.TicksPerSecond
	maxCaptions  = 3
	captionsFoot = gfx.Height - 24 // clears the prompts
)

// caption names a sound that matters.
type caption struct {
	message string
	side    int // -1 or 1 for a sound from beyond the middle third of the screen
	ends    int // tick
}

// captions are the latest, newest first.
type captions [maxCaptions]caption

// add takes the x on the screen of a sound. One that is already listed keeps its line.
func (c *captions) add(message string, x, now int) {
	if message == "" {
		return
	}
	line := slices.IndexFunc(c[:], func(old caption) bool { return old.message == message && old.ends > now })
	if line < 0 {
		line = 0
		copy(c[1:], c[:])
	}
	c[line] = caption{message, min(max(x*3/gfx.Width, 0), 2) - 1, now + captionTicks}
}

// drawCaptions stacks them at the bottom right, each with a mark on the side that its sound came from.
func (v *View) drawCaptions() {
	const margin, padding = 6, 3
	font, white := v.HUD.Body, text.Style{Color: gfx.White()}
	foot, mark := captionsFoot, font.Width("<")+2*padding
	for _, c := range v.captions {
		if c.ends <= v.Ticks {
			continue
		}
		words := v.Words.Text(c.message)
		box := image.Rect(gfx.Width-margin-font.Width(words)-2*mark, foot-font.LineHeight-padding, gfx.Width-margin, foot)
		v.Canvas.Fill(box, gfx.RGB(0x0d0b1a).Alpha(0.85))
		pen := box.Min.Add(image.Pt(mark, padding))
		font.Draw(v.Canvas, words, pen, white)
		if c.side < 0 {
			font.Draw(v.Canvas, "<", image.Pt(box.Min.X+padding, pen.Y), white)
		} else if c.side > 0 {
			font.Draw(v.Canvas, ">", image.Pt(box.Max.X-padding, pen.Y), white.Aligned(text.Right))
		}
		foot = box.Min.Y - 1
	}
}
