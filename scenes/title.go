package scenes

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// logoTop puts the Spirit Tower of the backdrop between the logo's two words.
const logoTop = 10

// menuFoot is where the menu ends, however long it is.
const menuFoot = 234

// title is the first screen.
type title struct {
	app       *App
	dialog    *ui.Dialog
	continues bool // it offers Continue
	idler     idler
}

// Title shows the title screen.
func (a *App) Title() error {
	if err := a.loadTown(); err != nil {
		return err
	}
	a.travel(a.newTitle())
	return nil
}

// showTitle returns from a dialog that may have changed what the title offers.
func (a *App) showTitle() { a.show(a.newTitle()) }

func (a *App) newTitle() *title {
	t := &title{app: a, continues: a.config.Store.HasSave()}
	var items []ui.Item
	if t.continues {
		items = append(items, ui.Item{Label: "save.continue", Choose: a.continueLatest})
	}
	items = append(items,
		ui.Item{Label: "story.new_game", Choose: a.newGame},
		ui.Item{Label: "menu.play", Choose: func() { a.check(a.showWorlds(a.roads[0])) }},
		ui.Item{Label: "menu.options", Choose: func() { a.showOptions(a.drawTown) }},
		ui.Item{Label: "editor.heading", Choose: a.showWorkshop},
		ui.Item{Label: "records.name", Choose: a.showRecords},
		ui.Item{Label: "profile.heading", Choose: a.showProfiles},
		ui.Item{Label: "menu.quit", Choose: a.quit},
	)
	t.dialog = ui.NewDialog(ui.Layout{Width: 124, Middle: menuFoot - len(items)*ui.RowHeight/2}, items...)
	t.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt()}
	return t
}

func (t *title) name() string { return "" }

func (t *title) update(in input.Frame) {
	t.idler.update(in)
	t.dialog.Update(in, t.app.sound)
}

// tick follows the store, which finds damage and hears from other machines in the background.
func (t *title) tick() {
	a := t.app
	if t.continues != a.config.Store.HasSave() {
		a.showTitle()
	}
	if a.offerBackup(); a.scene == scene(t) {
		t.idler.tick(a)
	}
}

func (t *title) drawBehind(fraction float64) { t.app.drawTown(fraction) }

func (t *title) draw(fraction float64) {
	a := t.app
	a.drawTown(fraction)
	a.stage.Canvas.Draw(a.town.logo, image.Pt((gfx.Width-a.town.logo.Size.X)/2, logoTop), gfx.Style{})
	a.ui.DrawDialog(t.dialog)
	a.ui.Display.Draw(a.stage.Canvas, a.config.Store.Profile().Name, image.Pt(8, gfx.Height-(ui.PromptHeight+a.ui.Display.Height)/2), ui.Gold())
}
