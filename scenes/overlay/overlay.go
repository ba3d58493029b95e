// Package overlay has the scenes that are a menu over a picture, and the questions that are asked in one.
package overlay

import (
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/scene"
)

const (
	// Middle centres a dialog in the part of the screen above the prompts.
	Middle = (gfx.Height - ui.PromptHeight) / 2
	// Dimming is how far the picture behind a dialog darkens.
	Dimming = 0.55
)

// Overlay is a scene that is a dialog over a dimmed picture.
type Overlay struct {
	host    *scene.Host
	heading string
	dialog  *ui.Dialog
	behind  func(fraction float64)
}

// New makes one with the usual prompts. Backing out of it calls back.
func New(host *scene.Host, behind func(fraction float64), back func(), layout ui.Layout, items ...ui.Item) *Overlay {
	layout.Middle = Middle
	dialog := ui.NewDialog(layout, items...)
	dialog.Back, dialog.Prompts = back, []ui.Prompt{ui.ChoosePrompt(), ui.ConfirmPrompt(), ui.BackPrompt()}
	return &Overlay{host: host, heading: layout.Heading, dialog: dialog, behind: behind}
}

// Dialog returns its menu.
func (o *Overlay) Dialog() *ui.Dialog { return o.dialog }

// Name is its heading.
func (o *Overlay) Name() string { return o.heading }

// Tick does nothing: only the picture behind moves.
func (o *Overlay) Tick() {}

// Update works the dialog. Over a level, Restart works too.
func (o *Overlay) Update(in input.Frame) {
	if open := o.host.Level(); open != nil && in.Pressed.Has(input.Restart) {
		open.Restart()
		return
	}
	o.dialog.Update(in, o.host.Sound)
}

// Draw leaves the dialog's Room empty.
func (o *Overlay) Draw(fraction float64) {
	o.behind(fraction)
	o.host.Kit.Dim(Dimming)
	o.host.Kit.DrawDialog(o.dialog)
}

// DrawBehind draws the picture alone.
func (o *Overlay) DrawBehind(fraction float64) { o.behind(fraction) }

// Beneath is the picture behind a scene, without its menus.
func Beneath(shown scene.Scene) func(fraction float64) {
	if layered, ok := shown.(interface{ DrawBehind(fraction float64) }); ok {
		return layered.DrawBehind
	}
	return shown.Draw
}
