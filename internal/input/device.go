package input

import "threeroads/internal/platform"

// Device is the keyboard or a pad, as prompts need to know it.
type Device struct {
	IsPad  bool
	Family platform.PadFamily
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
	stick    stick
	controls [controlCount]controlState
}

func (d *device) holding(actions *layout) Action {
	var all Action
	for control, state := range d.controls {
		if state == held {
			all |= actions[control]
		}
	}
	return all
}

func (d *device) altHeld() bool {
	return d.controls[platform.KeyLeftAlt] != released || d.controls[platform.KeyRightAlt] != released
}
