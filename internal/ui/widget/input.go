// Package widget is buttons, fields and forms for screens that are worked with a pointer, such
// as the level editor. A screen lists its controls afresh after each press, and draws that list.
package widget

import (
	"image"

	"threeroads/internal/platform"
)

// A held key repeats after a delay. Both are in ticks.
const (
	repeatDelay    = 22
	repeatInterval = 3
)

// Chord is a key and its modifiers.
type Chord struct {
	Key         platform.Key
	Ctrl, Shift bool
}

// Key is a key pressed alone.
func Key(key platform.Key) Chord { return Chord{Key: key} }

// Ctrl is a key pressed with Control, or with Command.
func Ctrl(key platform.Key) Chord { return Chord{Key: key, Ctrl: true} }

// Event is a platform event, with the chord of a key that went down.
type Event struct {
	platform.Event
	Chord   Chord
	Repeats bool // the key has been held, not pressed again
}

// Input follows the pointer and the held keys from one event to the next.
type Input struct {
	Pointer image.Point
	// Label is platform.Input.KeyLabel. Shortcuts follow the letters printed on the keys, where those are Latin.
	Label func(platform.Key) string

	held      [platform.KeyCount]bool
	repeating platform.Key
	wait      int
}

// Take notes an event, and returns it ready to be handled.
func (in *Input) Take(raw platform.Event) Event {
	event := Event{Event: raw}
	switch raw.Kind {
	case platform.EventMouseMove, platform.EventMouseDown, platform.EventMouseUp:
		in.Pointer = image.Pt(raw.X, raw.Y)
	case platform.EventKeyDown:
		in.held[raw.Key], in.repeating, in.wait = true, raw.Key, repeatDelay
		event.Chord = in.chord(raw.Key)
	case platform.EventKeyUp:
		in.held[raw.Key] = false
	default:
	}
	return event
}

func (in *Input) chord(key platform.Key) Chord {
	if in.Held(platform.KeyLeftAlt) || in.Held(platform.KeyRightAlt) {
		return Chord{} // the desktop's, or a character being typed
	}
	if label := in.Label(key); len(label) == 1 && label[0] >= 'A' && label[0] <= 'Z' {
		key = platform.KeyA + platform.Key(label[0]-'A')
	}
	if key == platform.KeyKeypadEnter {
		key = platform.KeyEnter
	}
	return Chord{key, in.Ctrl(), in.Shift()}
}

// Repeat is called each tick, and now and then returns the last key pressed, while that is held.
func (in *Input) Repeat() (Event, bool) {
	if in.wait--; !in.held[in.repeating] || in.wait > 0 {
		return Event{}, false
	}
	in.wait = repeatInterval
	return Event{platform.Event{Kind: platform.EventKeyDown, Key: in.repeating}, in.chord(in.repeating), true}, true
}

// Release forgets the held keys, whose releases another screen will be given.
func (in *Input) Release() { in.held = [platform.KeyCount]bool{} }

// Held reports whether the key in a position is down.
func (in *Input) Held(key platform.Key) bool { return in.held[key] }

// Shift reports whether either Shift key is down.
func (in *Input) Shift() bool {
	return in.held[platform.KeyLeftShift] || in.held[platform.KeyRightShift]
}

// Ctrl reports whether a Control or Command key is down.
func (in *Input) Ctrl() bool {
	return in.held[platform.KeyLeftControl] || in.held[platform.KeyRightControl] || in.held[platform.KeyLeftSuper] || in.held[platform.KeyRightSuper]
}
