package input

import "threeroads/internal/platform"

// Erase stands for Backspace in [Frame.Typed].
const Erase = '\b'

// Type serves a menu in which text is typed: until Menu or Play is called, keys that type are no actions.
func (d *Devices) Type() { d.mode = typing }

// typed reports whether a key's press belongs to the text.
func (d *Devices) typed(key platform.Key) bool {
	if d.mode != typing {
		return false
	}
	if key == platform.KeyBackspace {
		d.frame.Typed += string(Erase)
	}
	d.inUse = d.keyboard
	return key == platform.KeyBackspace || key == platform.KeySpace || key.Types()
}
