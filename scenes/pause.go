package scenes

import (
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// pause is the menu over a frozen level.
type pause struct{ *overlay }

func (p *play) pause() {
	a, fraction := p.app, p.app.clock.Fraction()
	frozen := func(float64) { p.drawWorld(fraction) }
	resume := func() { a.show(p) }
	menu := a.newOverlay(frozen, ui.Layout{Width: 164, Heading: "pause.heading"},
		ui.Item{Label: "pause.resume", Choose: resume},
		ui.Item{Label: "pause.restart", Choose: p.restart},
		ui.Item{Label: "menu.options", Choose: func() { a.showOptions(frozen) }},
		p.partnerItem(),
		p.exit(),
		ui.Item{Label: "pause.quit", Choose: a.quit},
	)
	menu.dialog.Back = resume
	menu.dialog.Prompts = []ui.Prompt{confirmPrompt(), restartPrompt(), ui.NewPrompt("pause.resume", input.Back)}
	a.sound(soundPause)
	a.pace.paused = true
	a.show(pause{menu})
}

// update lets the button that paused resume, even where it also confirms.
func (p pause) update(in input.Frame) {
	if in.Pressed.Has(input.Pause) {
		in.Pressed = input.Back
	}
	p.overlay.update(in)
}
