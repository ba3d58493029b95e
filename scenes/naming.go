package scenes

import (
	"errors"

	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// naming asks for a profile's name.
type naming struct {
	app     *App
	from    scene
	entry   *ui.Entry
	accept  func(name string) error
	then    func()
	prompts []ui.Prompt
}

func (a *App) askName(name string, accept func(name string) error, then func()) {
	a.show(&naming{
		app: a, from: a.scene, accept: accept, then: then,
		entry:   a.ui.NewEntry("profile.name", name, store.MaxName, dialogMiddle),
		prompts: []ui.Prompt{confirmPrompt(), backPrompt()},
	})
	a.devices.Type()
}

func (n *naming) name() string { return "profile.name" }
func (n *naming) tick()        {}

func (n *naming) update(in input.Frame) {
	a := n.app
	if in.Pressed.Has(input.Back) {
		a.sound(ui.SoundBack)
		a.show(n.from)
		return
	}
	if !n.entry.Update(in) {
		return
	}
	switch err := n.accept(n.entry.Text); {
	case errors.Is(err, store.ErrNameTaken):
		n.entry.Complaint = "profile.taken"
	case err != nil:
		n.entry.Complaint = "profile.empty"
	default:
		n.then()
	}
}

func (n *naming) draw(fraction float64) {
	n.app.drawTown(fraction)
	n.app.ui.Dim(dimming)
	n.entry.Draw()
	n.app.ui.Footer(n.prompts)
}
