package scene

import "errors"

// director is the part of a Host that knows which scene is showing, and whether the game goes on.
type director struct {
	showing    Scene
	level      Level // nil if none is open
	transition transition
	caption    caption
	closing    bool
	err        error
}

// Showing returns the scene on the screen.
func (h *Host) Showing() Scene { return h.showing }

// Level returns the level that is open, even behind a menu, or nil.
func (h *Host) Level() Level { return h.level }

// Playing reports whether a level is showing, with no menu over it.
func (h *Host) Playing() bool { return h.level != nil && h.showing == Scene(h.level) }

// Show changes the scene at once, as when a menu opens over play.
func (h *Host) Show(next Scene) {
	if h.showing = next; h.Playing() {
		h.level.Enter()
	} else {
		h.Devices.Menu()
	}
}

// Return makes a way back to the scene that is showing now.
func (h *Host) Return() func() {
	from := h.showing
	return func() { h.Show(from) }
}

// Travel closes any open level, and changes the scene behind a transition.
func (h *Host) Travel(next Scene) {
	if h.showing != nil && h.Store.Settings().Transitions {
		h.transition.start(h.Stage.Canvas, h.drawScene)
	}
	h.CloseLevel()
	h.level, _ = next.(Level)
	h.Show(next)
}

// CloseLevel closes the open level, if there is one.
func (h *Host) CloseLevel() {
	if h.level != nil {
		h.level.Close()
		h.level = nil
	}
}

// Tick moves the scene on by a sixtieth of a second.
func (h *Host) Tick() {
	h.Kit.Age++
	h.Tools.Age++
	h.transition.tick()
	h.Notices.Tick()
	h.showing.Tick()
}

// Draw draws the scene, and any transition over it.
func (h *Host) Draw() {
	h.drawScene()
	h.transition.draw(h.Stage.Canvas)
}

func (h *Host) drawScene() { h.showing.Draw(h.Clock.Fraction()) }

// Quit ends the game after this frame.
func (h *Host) Quit() { h.closing = true }

// Closing reports whether the game is to end.
func (h *Host) Closing() bool { return h.closing }

// Check ends the game with an error, if there is one. Scenes use it where a menu's choice cannot be carried out.
func (h *Host) Check(err error) {
	if err != nil {
		h.err, h.closing = errors.Join(h.err, err), true
	}
}

// Err is what has ended the game, or nil.
func (h *Host) Err() error { return h.err }
