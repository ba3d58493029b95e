package input

import (
	"fmt"
	"strings"

	"threeroads/internal/platform"
)

// Control is something that can be held: a key, a pad's button or trigger, or a direction of a stick.
type Control uint16

// Keys come first, with their own values; then the buttons; then the axes, in the platform's order.
const (
	firstButton Control = platform.KeyCount
	stickLeft           = firstButton + Control(platform.ButtonCount) + iota - 1
	stickRight
	stickUp
	stickDown
	rightStickLeft
	rightStickRight
	rightStickUp
	rightStickDown
	leftTrigger
	rightTrigger
	controlCount
)

var controlNames, controlsByName = nameControls()

func button(b platform.PadButton) Control { return firstButton + Control(b) }

// Key is the key that the control is, if it is one.
func (c Control) Key() (key platform.Key, ok bool) { return platform.Key(c), c < firstButton }

// String is the control's name in data files, such as "space" or "pad_south". A key that types is named for what it
// types in the US. A control with no name, such as a media key, cannot be bound.
func (c Control) String() string { return controlNames[c] }

// Controls lists all that have names.
func Controls() (named []Control) {
	for control := range controlCount {
		if control.String() != "" {
			named = append(named, control)
		}
	}
	return named
}

// MarshalText writes a control's name.
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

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

func nameControls() (names [controlCount]string, byName map[string]Control) {
	byName = map[string]Control{}
	run := func(first Control, list string) {
		for i, name := range strings.Fields(list) {
			names[first+Control(i)], byName[name] = name, first+Control(i)
		}
	}
	run(Control(platform.KeyA), `a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0
		enter escape backspace tab space - = [ ] \`)
	run(Control(platform.KeySemicolon), "; ' ` , . / caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12")
	run(Control(platform.KeyInsert), "insert home page_up delete end page_down right left down up")
	run(Control(platform.KeyKeypadDivide), `keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter
		keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9 keypad_0 keypad_period <`)
	run(Control(platform.KeyLeftControl), "left_control left_shift left_alt")
	run(Control(platform.KeyRightControl), "right_control right_shift right_alt")
	run(button(platform.ButtonSouth), "pad_south pad_east pad_west pad_north pad_back")
	run(button(platform.ButtonStart), `pad_start pad_left_stick pad_right_stick pad_left_shoulder pad_right_shoulder
		pad_up pad_down pad_left pad_right`)
	run(stickLeft, `stick_left stick_right stick_up stick_down
		right_stick_left right_stick_right right_stick_up right_stick_down pad_left_trigger pad_right_trigger`)
	return names, byName
}
