package play

import (
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/inventory"
	"threeroads/scenes/options"
	"threeroads/scenes/overlay"
)

// pause is the menu over a frozen level.
type pause struct{ *overlay.Overlay }

// Pause freezes the level under its menu.
func (p *Play) Pause() {
	h, fraction := p.host, p.host.Clock.Fraction()
	frozen := func(float64) { p.drawWorld(fraction) }
	resume := func() { h.Show(p) }
	menu := overlay.New(h.Host, frozen, resume, ui.Layout{Width: 164, Heading: "pause.heading"},
		ui.Item{Label: "pause.resume", Choose: resume},
		ui.Item{Label: "pause.restart", Choose: p.Restart},
		ui.Item{Label: "menu.options", Choose: func() { options.Show(h.Host, frozen, p.skipper()) }},
		p.partnerItem(),
		h.Ways.Exit(p),
		ui.Item{Label: "pause.quit", Choose: h.Quit},
	)
	menu.Dialog().Prompts = []ui.Prompt{ui.ConfirmPrompt(), ui.RestartPrompt(), ui.NewPrompt("pause.resume", input.Back)}
	h.Sound(soundPause)
	p.paused = true
	h.Show(pause{menu})
}

// Paused reports whether the pause menu is open, or a menu that it led to.
func (p *Play) Paused() bool { return p.paused }

// ShowInventory opens the journal in town, and does nothing in a world that has none.
func (p *Play) ShowInventory() {
	if p.Road.IsTown() {
		p.showJournal()
	} else if p.View.Inventory() != nil && !p.Run.Game.Over() {
		p.host.Sound(soundPause)
		p.host.Show(inventory.New(inventory.Host{Kit: p.host.Kit, View: p.View, Use: p.Choose, Close: p.host.Return(), Restart: p.Restart}, p.host.Clock.Fraction()))
	}
}

// Update lets the button that paused resume, even where it also confirms.
func (p pause) Update(in input.Frame) {
	if in.Pressed.Has(input.Pause) {
		in.Pressed = input.Back
	}
	p.Overlay.Update(in)
}
