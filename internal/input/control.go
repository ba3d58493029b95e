package input

import (
	"fmt"

	"threeroads/internal/platform"
)

// Control is something that can be held: a key, a pad's button, or a direction of its left stick.
type Control uint16

// Keys come first, with their own values; then the buttons; then the stick.
const (
	firstButton Control = platform.KeyCount
	stickLeft           = firstButton + Control(platform.ButtonCount) + iota - 1
	stickRight
	stickUp
	stickDown
	controlCount
)

var controlsByName = nameControls()

func button(b platform.PadButton) Control { return firstButton + Control(b) }

// Key is the key that the control is, if it is one.
func (c Control) Key() (key platform.Key, ok bool) { return platform.Key(c), c < firstButton }

// String is the control's name in data files, such as "space" or "pad_south".
func (c Control) String() string {
	for name, control := range controlsByName {
		if control == c {
			return name
		}
	}
	return fmt.Sprintf("control %d", c)
}

// UnmarshalText reads a control's name.
func (c *Control) UnmarshalText(name []byte) (err error) {
	*c, err = lookUp(controlsByName, "key or button", string(name))
	return err
}

func lookUp[T Action | Control](byName map[string]T, kind, name string) (T, error) {
	value, ok := byName[name]
	if !ok {
		return 0, fmt.Errorf("unknown %s %q", kind, name)
	}
	return value, nil
}

func nameControls() map[string]Control {
	byName := map[string]Control{}
	run := func(first Control, names ...string) {
		for i, name := range names {
			byName[name] = first + Control(i)
		}
	}
	for i, character := range "abcdefghijklmnopqrstuvwxyz1234567890" {
		run(Control(platform.KeyA)+Control(i), string(character))
	}
	run(Control(platform.KeyEnter), "enter", "escape", "backspace", "tab", "space")
	run(Control(platform.KeyF11), "f11")
	run(Control(platform.KeyRight), "right", "left", "down", "up")
	run(Control(platform.KeyKeypadEnter), "keypad_enter")
	run(button(platform.ButtonSouth), "pad_south", "pad_east", "pad_west", "pad_north", "pad_back")
	run(button(platform.ButtonStart), "pad_start")
	run(button(platform.ButtonLeftShoulder), "pad_left_shoulder", "pad_right_shoulder", "pad_up", "pad_down", "pad_left", "pad_right")
	run(stickLeft, "stick_left", "stick_right", "stick_up", "stick_down")
	return byName
}
