package input

import (
	"threeroads/internal/command"
	"threeroads/internal/platform"
)

// Device is the keyboard or a pad, as prompts and menus need to know it.
type Device struct {
	IsPad  bool
	Family platform.PadFamily
	Name   string // a pad's, as its maker gives it
	Scheme Scheme // also how a pad is known when it is plugged in again
}

type controlState uint8

const (
	released controlState = iota
	held
	// spent is held, but the press belonged to a menu, so play does not see it.
	spent
)

// device is a Device and what is held on it.
type device struct {
	Device
	id       platform.PadID
	seat     int // its player when there are two
	socket   string
	guessed  bool // its seat is
	axes     axes
	controls [controlCount]controlState
	menu     layout
	play     [command.MaxPlayers]layout
}

// actions is what a control does in play, for whichever player.
func (d *device) actions(control Control) Action { return d.play[0][control] | d.play[1][control] }

func (d *device) holding(player int) Action {
	var all Action
	for control, state := range d.controls {
		if state == held {
			all |= d.play[player][control]
		}
	}
	return all
}

func (d *device) altHeld() bool {
	return d.controls[platform.KeyLeftAlt] != released || d.controls[platform.KeyRightAlt] != released
}
