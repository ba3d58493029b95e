// Package title is the first screen, and the demos that it plays when it is left alone.
package title

import (
	"image"
	"time"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/road"
	"threeroads/scenes/scene"
)

// logoTop puts the Spirit Tower of the backdrop between the logo's two words.
const logoTop = 10

// menuFoot is where the menu ends, however long it is.
const menuFoot = 234

// Host is what the title needs of the game round it.
type Host struct {
	*scene.Host
	Backdrop func(fraction float64)
	Roads    *road.Network // not read until a demo is due
	// Items is the menu. Continue comes before them while there is a save.
	Items    []ui.Item
	Continue func()
}

// Title is the screen.
type Title struct {
	host      Host
	logo      *gfx.Sprite
	dialog    *ui.Dialog
	continues bool // it offers Continue
	idler     idler
	offered   time.Time // the backup that the player was last asked about
}

// New makes the screen, for Travel or Show to show.
func New(host Host) (*Title, error) {
	logo, err := host.Stage.Sprites.Sprite("logo")
	return &Title{host: host, logo: logo}, err
}

// Travel comes from another part of the game.
func (t *Title) Travel() {
	t.refresh()
	t.host.Travel(t)
}

// Show returns from a dialog that may have changed what the title offers.
func (t *Title) Show() {
	t.refresh()
	t.host.Show(t)
}

func (t *Title) refresh() {
	items := t.host.Items
	if t.continues = t.host.Store.HasSave(); t.continues {
		items = append([]ui.Item{{Label: "save.continue", Choose: t.host.Continue}}, items...)
	}
	t.idler, t.dialog = idler{}, ui.NewDialog(ui.Layout{Width: 124, Middle: menuFoot - len(items)*ui.RowHeight/2}, items...)
	t.dialog.Prompts = []ui.Prompt{ui.ChoosePrompt(), ui.ConfirmPrompt()}
}

// Dialog returns its menu.
func (t *Title) Dialog() *ui.Dialog { return t.dialog }

// Name is empty: the window has the game's name alone.
func (t *Title) Name() string { return "" }

// Update works the menu.
func (t *Title) Update(in input.Frame) {
	t.idler.hear(in)
	t.dialog.Update(in, t.host.Sound)
}

// Tick follows the store, which finds damage and hears from other machines in the background.
func (t *Title) Tick() {
	h := t.host
	if t.continues != h.Store.HasSave() {
		t.Show()
	}
	if t.offerBackup(); h.Showing() == scene.Scene(t) {
		t.idler.tick(h)
	}
}

// DrawBehind draws the town alone.
func (t *Title) DrawBehind(fraction float64) { t.host.Backdrop(fraction) }

// Draw draws the logo, the menu and the name of who is playing.
func (t *Title) Draw(fraction float64) {
	h := t.host
	h.Backdrop(fraction)
	h.Stage.Canvas.Draw(t.logo, image.Pt((gfx.Width-t.logo.Size.X)/2, logoTop), gfx.Style{})
	h.Kit.DrawDialog(t.dialog)
	h.Kit.Display.Draw(h.Stage.Canvas, h.Store.Profile().Name, image.Pt(8, gfx.Height-(ui.PromptHeight+h.Kit.Display.Height)/2), ui.Gold())
}
