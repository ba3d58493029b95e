package ui

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
)

// Gaps in a row of prompts, in pixels.
const (
	glyphGap  = 1
	labelGap  = 3
	promptGap = 14
)

// PromptHeight is the height of the bar that prompts stand on.
const PromptHeight = 19

// Prompt says what some controls do.
type Prompt struct {
	Actions []input.Action
	Label   string // a message ID
}

// NewPrompt pairs a message with the actions that it describes.
func NewPrompt(label string, actions ...input.Action) Prompt { return Prompt{actions, label} }

// Footer draws prompts along the foot of the screen.
func (k *Kit) Footer(prompts []Prompt) { k.Prompts(prompts, gfx.Height-PromptHeight) }

// Prompts draws a centred row on a dark bar whose top is at y, with the glyphs of the device in use.
func (k *Kit) Prompts(prompts []Prompt, y int) {
	width := -promptGap
	for _, prompt := range prompts {
		width += k.promptWidth(prompt) + promptGap
	}
	bar := gfx.Box(0, y, gfx.Width, PromptHeight)
	k.Canvas.Fill(bar, Void.Alpha(0.72))
	k.checkFit(prompts[0].Label, image.Pt(width, 0), inset(bar, 4))
	pen := image.Pt((gfx.Width-width)/2, y+(PromptHeight-glyphSize)/2)
	for _, prompt := range prompts {
		k.drawPrompt(prompt, pen)
		pen.X += k.promptWidth(prompt) + promptGap
	}
}

func (k *Kit) promptWidth(prompt Prompt) int {
	width := labelGap + k.Body.Width(k.Words.Text(prompt.Label))
	for _, action := range prompt.Actions {
		if glyph, bound := k.glyphFor(action); bound {
			width += k.GlyphWidth(glyph) + glyphGap
		}
	}
	return width
}

func (k *Kit) drawPrompt(prompt Prompt, pen image.Point) {
	for _, action := range prompt.Actions {
		if glyph, bound := k.glyphFor(action); bound {
			pen.X = k.DrawGlyph(glyph, pen).Max.X + glyphGap
		}
	}
	k.Body.Draw(k.Canvas, k.Words.Text(prompt.Label), pen.Add(image.Pt(labelGap, 1)), text.Style{Color: Plain().Color})
}
