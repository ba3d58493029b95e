package scenes

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// logoTop puts the Spirit Tower of the backdrop between the logo's two words.
const logoTop = 10

// title is the first screen.
type title struct {
	app    *App
	dialog *ui.Dialog
	idler  idler
}

// Title shows the title screen.
func (a *App) Title() error {
	if err := a.loadTown(); err != nil {
		return err
	}
	t := &title{app: a}
	t.dialog = ui.NewDialog(ui.Layout{Width: 124, Middle: 204},
		ui.Item{Label: "menu.play", Choose: func() { a.check(a.showWorlds(a.roads[0])) }},
		ui.Item{Label: "menu.options", Choose: func() { a.showOptions(a.drawTown) }},
		ui.Item{Label: "menu.quit", Choose: a.quit},
	)
	t.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt()}
	a.travel(t)
	return nil
}

func (t *title) name() string { return "" }
func (t *title) tick()        { t.idler.tick(t.app) }

func (t *title) update(in input.Frame) {
	t.idler.update(in)
	t.dialog.Update(in, t.app.sound)
}

func (t *title) draw(fraction float64) {
	a := t.app
	a.drawTown(fraction)
	a.stage.Canvas.Draw(a.town.logo, image.Pt((gfx.Width-a.town.logo.Size.X)/2, logoTop), gfx.Style{})
	a.ui.DrawDialog(t.dialog)
}
