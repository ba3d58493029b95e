package profiles

import (
	"errors"

	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
)

// naming asks for a profile's name.
type naming struct {
	host    *scene.Host
	behind  func(fraction float64)
	back    func()
	entry   *ui.Entry
	accept  func(name string) error
	then    func()
	prompts []ui.Prompt
}

// AskName has a name typed, starting from the one given. Once accept has taken it, then is called.
func (s Screens) AskName(name string, accept func(name string) error, then func()) {
	s.Host.Show(&naming{
		host: s.Host, behind: s.Behind, back: s.Host.Return(), accept: accept, then: then,
		entry:   s.Host.Kit.NewEntry("profile.name", name, store.MaxName, overlay.Middle),
		prompts: []ui.Prompt{ui.ConfirmPrompt(), ui.BackPrompt()},
	})
	s.Host.Devices.Type()
}

func (n *naming) Name() string { return "profile.name" }
func (n *naming) Tick()        {}

func (n *naming) Update(in input.Frame) {
	if in.Pressed.Has(input.Back) {
		n.host.Sound(ui.SoundBack)
		n.back()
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

func (n *naming) Draw(fraction float64) {
	n.behind(fraction)
	n.host.Kit.Dim(overlay.Dimming)
	n.entry.Draw()
	n.host.Kit.Footer(n.prompts)
}
