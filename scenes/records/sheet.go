// Package records has the screens that show what has been achieved: leaderboards, achievements and statistics.
package records

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/view/hud"
)

// Host is what the screens need of the game round them.
type Host struct {
	Kit    *ui.Kit
	HUD    *hud.Kit
	Store  *store.Store
	Behind func(fraction float64)
	Back   func()
	// CouldRead tells the player of an error, if there is one, and reports whether there was none.
	CouldRead func(error) bool
}

// sheet is what the screens share: a large panel with a heading, over the host's picture.
type sheet struct {
	Host
	heading string
	prompts []ui.Prompt
}

// inside is the room below the heading.
func inside() image.Rectangle { return image.Rect(16, 37, gfx.Width-16, gfx.Height-ui.PromptHeight-10) }

func newSheet(host Host, heading string, prompts ...ui.Prompt) sheet {
	return sheet{host, heading, append(prompts, ui.BackPrompt())}
}

// Name is the message for the window's title.
func (s *sheet) Name() string { return s.heading }

// Tick does nothing: only the picture behind moves.
func (s *sheet) Tick() {}

// left backs out if that was asked for, and reports whether it was.
func (s *sheet) left(in input.Frame) bool {
	if !in.Pressed.Has(input.Back) {
		return false
	}
	s.Kit.Play(ui.SoundBack)
	s.Back()
	return true
}

func (s *sheet) drawPanel(fraction float64) {
	const top = 2
	room := inside()
	s.Behind(fraction)
	s.Kit.Dim(overlay.Dimming)
	s.Kit.Panel(image.Rect(room.Min.X-8, top, room.Max.X+8, room.Max.Y+6))
	s.Kit.Heading(s.heading, image.Rect(room.Min.X, top+6, room.Max.X, room.Min.Y-5), ui.Gold())
	s.Kit.Rule(room.Sub(image.Pt(0, 4)))
}
