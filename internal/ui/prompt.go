package ui

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
)

// Gaps in a row of prompts, in pixels.
const (
	glyphGap  = 1
	labelGap  = 3
	promptGap = 14
	leastGap  = 7

	promptsWidth = gfx.Width - 8
)

// PromptHeight is the height of the bar that prompts stand on.
const PromptHeight = 19

// Prompt says what some controls do.
type Prompt struct {
	Actions []input.Action
	Label   string // a message ID
	Player  int    // whose controls it shows, from 1; or 0 for those in use
}

// NewPrompt pairs a message with the actions that it describes.
func NewPrompt(label string, actions ...input.Action) Prompt {
	return Prompt{Actions: actions, Label: label}
}

// Footer draws prompts along the foot of the screen.
func (k *Kit) Footer(prompts []Prompt) { k.Prompts(prompts, gfx.Height-PromptHeight) }

// Prompts draws a centred row on a dark bar whose top is at y, with the glyphs of the device in use.
// Another player's prompts, and what one row cannot hold, go on rows above it, which leave the screen as the first does.
func (k *Kit) Prompts(prompts []Prompt, y int) {
	if len(prompts) == 0 {
		return
	}
	last := prompts[len(prompts)-1]
	from := slices.IndexFunc(prompts, func(prompt Prompt) bool { return prompt.Player == last.Player })
	if k.rowWidth(prompts[from:], leastGap) > promptsWidth {
		from += len(prompts[from:]) / 2
	}
	k.Prompts(prompts[:from], y-min(gfx.Height-y, PromptHeight))
	k.drawRow(prompts[from:], y)
}

func (k *Kit) drawRow(prompts []Prompt, y int) {
	spare := promptsWidth - k.rowWidth(prompts, 0)
	gap := min(promptGap, spare/max(1, len(prompts)-1))
	width, bar := k.rowWidth(prompts, gap), gfx.Box(0, y, gfx.Width, PromptHeight)
	k.Canvas.Fill(bar, Void.Alpha(0.72))
	k.checkFit(prompts[0].Label, image.Pt(k.rowWidth(prompts, leastGap), 0), gfx.Box(0, 0, promptsWidth, 0))
	pen := image.Pt((gfx.Width-width)/2, y+(PromptHeight-k.GlyphHeight())/2)
	for _, prompt := range prompts {
		k.drawPrompt(prompt, pen)
		pen.X += k.promptWidth(prompt) + gap
	}
}

func (k *Kit) rowWidth(prompts []Prompt, gap int) int {
	width := -gap
	for _, prompt := range prompts {
		width += k.promptWidth(prompt) + gap
	}
	return width
}

func (k *Kit) promptWidth(prompt Prompt) int {
	width := labelGap + k.Body.Width(k.Words.Text(prompt.Label))
	for _, action := range prompt.Actions {
		if glyph, bound := k.glyphFor(action, prompt.Player); bound {
			width += k.GlyphWidth(glyph) + glyphGap
		}
	}
	return width
}

func (k *Kit) drawPrompt(prompt Prompt, pen image.Point) {
	for _, action := range prompt.Actions {
		if glyph, bound := k.glyphFor(action, prompt.Player); bound {
			pen.X = k.DrawGlyph(glyph, pen).Max.X + glyphGap
		}
	}
	k.Body.Draw(k.Canvas, k.Words.Text(prompt.Label), pen.Add(image.Pt(labelGap, 1)), text.Style{Color: Plain().Color})
}
