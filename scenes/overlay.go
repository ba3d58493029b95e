package scenes

import (
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

const (
	// dialogMiddle centres a dialog in the part of the screen above the prompts.
	dialogMiddle = (gfx.Height - ui.PromptHeight) / 2
	// dimming is how far the picture behind a dialog darkens.
	dimming = 0.55
)

// overlay is a scene that is a dialog over a dimmed picture.
type overlay struct {
	app     *App
	heading string
	dialog  *ui.Dialog
	behind  func(fraction float64)
}

func (a *App) newOverlay(behind func(fraction float64), layout ui.Layout, items ...ui.Item) *overlay {
	layout.Middle = dialogMiddle
	return &overlay{app: a, heading: layout.Heading, dialog: ui.NewDialog(layout, items...), behind: behind}
}

func (o *overlay) name() string { return o.heading }
func (o *overlay) tick()        {}

func (o *overlay) update(in input.Frame) {
	if a := o.app; a.play != nil && in.Pressed.Has(input.Restart) {
		a.play.restart()
		return
	}
	o.dialog.Update(in, o.app.sound)
}

func (o *overlay) draw(fraction float64) {
	o.behind(fraction)
	o.app.ui.Dim(dimming)
	o.app.ui.DrawDialog(o.dialog)
}
