package scenes

import (
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

// The room for a question, in pixels.
const (
	questionWidth   = 280
	tallestQuestion = 140
)

// question is a dialog with a sentence over its answers. Backing out returns to the scene that asked.
type question struct {
	*overlay
	heading, words string // message IDs
	value          string // for the words
	grim           bool
}

func (a *App) ask(q question, answers ...ui.Item) {
	const margin = 12
	from := a.scene
	room := min(a.ui.Prose.Measure(a.config.Words.With(q.words, q.value), questionWidth-margin).Y+margin, tallestQuestion)
	q.overlay = a.newOverlay(a.beneath(), ui.Layout{Width: questionWidth, Heading: q.heading, Room: room}, answers...)
	q.dialog.Grim, q.dialog.Back = q.grim, func() { a.show(from) }
	q.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	a.show(&q)
}

func (q *question) draw(fraction float64) {
	q.overlay.draw(fraction)
	kit, room := q.app.ui, q.dialog.Room
	kit.Paragraph(kit.Words.With(q.words, q.value), gfx.Box(room.Min.X+6, room.Min.Y, room.Dx()-12, room.Dy()-6))
}

// beneath is the picture behind the scene that is showing, without its menus.
func (a *App) beneath() func(fraction float64) {
	switch shown := a.scene.(type) {
	case interface{ drawBehind(fraction float64) }:
		return shown.drawBehind
	default:
		return shown.draw
	}
}

func (o *overlay) drawBehind(fraction float64) { o.behind(fraction) }
