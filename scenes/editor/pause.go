package editor

import (
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
)

// pause is the menu over a frozen playtest.
type pause struct {
	playtest *playtest
	dialog   *ui.Dialog
}

func newPause(p *playtest) pause {
	dialog := ui.NewDialog(ui.Layout{Width: 190, Middle: overlay.Middle, Heading: "pause.heading"},
		ui.Item{Label: "pause.resume", Choose: p.resume},
		ui.Item{Label: "pause.restart", Choose: p.restart},
		ui.Item{Label: "editor.back", Choose: func() { p.leaving = true }}, // at the next tick, or the editor would take this click too
	)
	dialog.Prompts = []ui.Prompt{ui.ConfirmPrompt(), ui.RestartPrompt(), ui.NewPrompt("pause.resume", input.Back)}
	return pause{p, dialog}
}

func (s pause) Name() string { return "pause.heading" }
func (s pause) Tick()        {}

func (s pause) Update(in input.Frame) {
	if in.Pressed.Has(input.Back | input.Pause) {
		s.playtest.resume()
	} else {
		s.dialog.Update(in, s.playtest.kit.Play)
	}
}

func (s pause) Draw(float64) {
	p := s.playtest
	p.view.Draw(1)
	p.view.DrawHUD()
	p.kit.Dim(overlay.Dimming)
	p.kit.DrawDialog(s.dialog)
}
