package overlay

import (
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
	"threeroads/scenes/scene"
)

// QuestionWidth is in pixels.
const QuestionWidth = 280

// Question is a sentence to put over some answers.
type Question struct {
	Heading, Words string // message IDs
	Value          string // for the words
	Grim           bool   // it is about bad news, or a loss
}

// asking is a question on the screen.
type asking struct {
	*Overlay
	question Question
}

// Ask shows a question. Backing out returns to the scene that asked.
func Ask(h *scene.Host, q Question, answers ...ui.Item) {
	const margin = 12
	room := h.Kit.Body.Measure(h.Words.With(q.Words, q.Value), h.Kit.Widen(QuestionWidth)-margin).Y + margin
	menu := New(h, Beneath(h.Showing()), h.Return(), ui.Layout{Width: QuestionWidth, Heading: q.Heading, Room: room}, answers...)
	menu.dialog.Grim = q.Grim
	h.Show(&asking{menu, q})
}

func (s *asking) Draw(fraction float64) {
	s.Overlay.Draw(fraction)
	kit, room := s.host.Kit, s.dialog.Room
	kit.Paragraph(kit.Words.With(s.question.Words, s.question.Value), gfx.Box(room.Min.X+6, room.Min.Y, room.Dx()-12, room.Dy()-6))
}
