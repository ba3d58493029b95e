package editor

import (
	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

const (
	newsTicks = 5 * clock.TicksPerSecond
	hintWidth = 420 // pixels; the cursor's cell takes the rest
)

// status is the line at the foot of the screen: how to use the tool, or for a while some news.
type status struct {
	hint, news string
	color      gfx.Color
	left       int // ticks
}

func (s *status) tick() { s.left = max(0, s.left-1) }

func (e *Editor) tell(news string) {
	e.status.news, e.status.color, e.status.left = widget.Cut(e.Kit.Body, news, hintWidth), widget.Gold, newsTicks
}

func (e *Editor) warn(news string) {
	e.tell(news)
	e.status.color = widget.Red
}

func (e *Editor) hint() string {
	switch {
	case e.mode != nil:
		return e.mode.hint()
	case e.tool == brush && e.palette.item.tile == 0:
		return "editor.hint.place"
	case e.nib() != oneCell:
		return "editor.hint.broad"
	}
	return "editor.hint." + string(e.tool)
}

func (e *Editor) drawStatus() {
	words, style := e.status.hint, ui.Quiet()
	if e.status.left > 0 {
		words, style = e.status.news, text.Style{Color: e.status.color}
	}
	e.Kit.Label(e.Kit.Body, words, gfx.Box(4, statusBox.Min.Y, hintWidth, statusBox.Dy()), style)
}
