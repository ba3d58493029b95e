package input

import (
	"iter"

	"threeroads/internal/command"
	"threeroads/internal/platform"
)

// Devices follows the keyboard, the mouse and every pad. It serves menus until Play is called.
type Devices struct {
	bindings Bindings
	layout   layout
	keyboard *device
	all      []*device // the keyboard, then pads in order of arrival
	inUse    *device
	players  int // 0 while a menu has the devices
	typing   bool
	latches  [command.MaxPlayers]latch
	presses  presses
	frame    Frame
}

// NewDevices starts with the keyboard alone.
func NewDevices(bindings Bindings) *Devices {
	keyboard := &device{}
	return &Devices{bindings: bindings, layout: bindings.layout(""), keyboard: keyboard, all: []*device{keyboard}, inUse: keyboard}
}

// Play gives the devices to the players of a world. One player has them all. Of
// two, the first has the keyboard and the second pad, and the other has the first pad.
// Directions already held count at once; a button that answered a menu waits to be pressed again.
func (d *Devices) Play(world string, players int) {
	d.layout, d.players, d.typing = d.bindings.layout(world), players, false
	d.presses.repeating = 0
	d.latchHeld()
	d.forgetTaps()
}

// Menu takes the devices back from the players. Whatever is held does nothing until pressed again.
func (d *Devices) Menu() { d.players, d.typing = 0, false }

// Commands is the input for the next tick; call it once for each.
func (d *Devices) Commands() command.Set {
	var set command.Set
	for player := range set {
		set[player] = d.latches[player].next()
	}
	return set
}

// InUse is the device that was last pressed.
func (d *Devices) InUse() Device { return d.inUse.Device }

// Bindings is the bindings in force.
func (d *Devices) Bindings() Bindings { return d.bindings }

// HasDevice reports whether a player has anything to play with.
func (d *Devices) HasDevice(player int) bool { return player == 0 || d.padSeatedAt(player) }

// PadsInHand yields the pads that are being played on, and the player of each.
func (d *Devices) PadsInHand() iter.Seq2[platform.PadID, int] {
	return func(yield func(platform.PadID, int) bool) {
		for _, pad := range d.all[1:] {
			if (pad == d.inUse || d.players > 1) && !yield(pad.id, d.playerOf(pad)) {
				return
			}
		}
	}
}

func (d *Devices) playerOf(source *device) int {
	if d.players > 1 {
		return source.seat
	}
	return 0
}

// set records that a control went down or up.
func (d *Devices) set(source *device, control Control, down bool) {
	if down == (source.controls[control] != released) {
		return
	}
	if actions := d.layout[control]; down {
		d.inUse, d.frame.Touched = source, true
		source.controls[control] = d.press(actions)
	} else {
		source.controls[control] = released
		d.presses.release(actions)
	}
	d.latchHeld()
}

// press passes a press on to whatever is not play, and says whether play may have it too.
func (d *Devices) press(actions Action) controlState {
	switch {
	case actions.Has(Fullscreen):
		d.frame.ToggleFullscreen = true
	case d.players == 0 && actions&^commandMask != 0:
		d.presses.press(actions &^ commandMask)
		if actions.Has(Confirm | Back) {
			return spent
		}
	case actions.Has(Pause | Restart | Inventory):
		d.presses.press(actions & (Pause | Restart | Inventory))
	}
	return held
}

func (d *Devices) latchHeld() {
	var holding [command.MaxPlayers]Action
	for _, source := range d.all {
		holding[d.playerOf(source)] |= source.holding(&d.layout)
	}
	for player, actions := range holding {
		d.latches[player].hold(actions.command())
	}
}

func (d *Devices) forgetTaps() {
	for player := range d.latches {
		d.latches[player].forget()
	}
}

// interrupt lets go of everything, since the releases may never be reported.
func (d *Devices) interrupt(sources ...*device) {
	for _, source := range sources {
		source.controls, source.stick = [controlCount]controlState{}, stick{}
	}
	d.presses.repeating = 0
	d.latchHeld()
	d.forgetTaps()
	d.frame.Interrupted = true
}
