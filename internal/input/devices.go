package input

import "threeroads/internal/command"

// mode is who has the devices.
type mode uint8

const (
	inMenu mode = iota
	inPlay
	typing
	listening
)

// Devices follows the keyboard, the mouse and every pad. It serves menus until Play is called.
type Devices struct {
	bindings Bindings
	tuning   Tuning
	keyboard *device
	all      []*device // the keyboard, then pads in order of arrival
	inUse    *device
	seating

	mode    mode
	world   string
	players int
	heeded  Scheme // while listening

	toggles [command.MaxPlayers]toggles
	latches [command.MaxPlayers]latch
	holding Action // by any player
	presses presses
	frame   Frame

	unsteady int // frames for which the mouse's motion may not be the player's
}

// NewDevices starts with the keyboard alone.
func NewDevices(defaults *Defaults, tuning Tuning) *Devices {
	keyboard := &device{Device: Device{Scheme: Keyboard}}
	d := &Devices{bindings: Bindings{Defaults: defaults}, keyboard: keyboard, all: []*device{keyboard}, inUse: keyboard}
	d.Configure(Custom{}, tuning)
	return d
}

// Play gives the devices to the players of a world. One player has them all; for two, see [Join].
// Directions already held count at once; a button that answered a menu waits to be pressed again.
func (d *Devices) Play(world string, players int) {
	d.mode, d.world, d.players = inPlay, world, players
	d.presses.repeating = 0
	d.layAll()
	d.startAfresh()
}

// Menu takes the devices back from the players. Whatever is held does nothing until pressed again.
func (d *Devices) Menu() { d.mode = inMenu }

// Commands is the input for the next tick; call it once for each.
func (d *Devices) Commands() command.Set {
	var set command.Set
	for player := range set {
		set[player] = d.latches[player].next()
	}
	return set
}

// Holding reports whether any player holds an action, or has toggled it on.
func (d *Devices) Holding(action Action) bool { return d.mode == inPlay && d.holding.Has(action) }

// InUse is the device that was last pressed.
func (d *Devices) InUse() Device { return d.describe(d.inUse) }

// Bindings is the bindings in force.
func (d *Devices) Bindings() Bindings { return d.bindings }

// set records that a control went down or up.
func (d *Devices) set(source *device, control Control, down bool) {
	if down == (source.controls[control] != released) {
		return
	}
	if down {
		source.controls[control] = d.press(source, control)
		d.inUse, d.frame.Touched = source, true
	} else {
		source.controls[control] = released
		d.presses.release(source.menu[control])
	}
	d.latchHeld()
}

// press passes a press on to whatever is not the simulation, and says whether that may have it too.
func (d *Devices) press(source *device, control Control) controlState {
	if d.Unsure() {
		if control < stickLeft { // a pad that is picked up is apt to be nudged
			d.answer(source)
		}
		return spent
	}
	actions := source.menu[control]
	if d.mode == inPlay {
		actions = d.pressInPlay(source, control)
	}
	switch {
	case d.mode == listening:
		d.hear(source, control)
		return spent
	case actions.Has(Fullscreen):
		d.frame.ToggleFullscreen = true
	case actions.Has(instruments):
		d.frame.Toggled ^= actions & instruments
	case actions != 0:
		d.presses.press(actions)
	}
	if actions.Has(Confirm | Back) {
		return spent
	}
	return held
}

func (d *Devices) latchHeld() {
	d.holding = 0
	for player := range d.latches {
		var down Action
		for _, source := range d.all {
			down |= source.holding(player)
		}
		actions := d.toggles[player].apply(down, d.bindings, d.world)
		d.latches[player].hold(actions.command())
		d.holding |= actions
	}
}

// startAfresh drops the taps that no tick has seen, and switches every toggle off.
func (d *Devices) startAfresh() {
	for player := range d.toggles {
		d.toggles[player] = toggles{down: ^Action(0)}
	}
	d.latchHeld()
	for player := range d.latches {
		d.latches[player].forget()
	}
}

// letGo releases everything, since the releases may never be reported.
func (d *Devices) letGo(sources ...*device) {
	for _, source := range sources {
		source.controls = [controlCount]controlState{}
	}
	d.presses.repeating = 0
	d.startAfresh()
}
