// Package poll turns raylib's input, which is a state to be sampled, into the platform's events.
// It is plain Go, so that it is built and tested where there is no raylib.
package poll

import "threeroads/internal/platform"

// Sample is what raylib says of its devices after one poll.
type Sample struct {
	Closed, Focused bool
	Keyboard        Keyboard
	Mouse           Mouse
	Pads            [PadSlots]Pad
	Dropped         []string
}

// Tracker remembers what has been reported. Its zero value is ready for use.
type Tracker struct {
	events []platform.Event

	focused bool
	keys    [platform.KeyCount]bool
	mouse   Mouse
	wheel   float32 // the part of a notch not yet reported
	pads    [PadSlots]trackedPad
	lastPad platform.PadID
}

// Events is what has changed since the last sample. The next call reuses the slice.
func (t *Tracker) Events(sample *Sample) []platform.Event {
	t.events = t.events[:0]
	if sample.Focused && !t.focused {
		t.emit(platform.Event{Kind: platform.EventFocusGained})
	}
	t.trackKeyboard(&sample.Keyboard)
	t.trackMouse(sample.Mouse)
	for slot := range sample.Pads {
		t.trackPad(&t.pads[slot], &sample.Pads[slot])
	}
	for _, path := range sample.Dropped {
		t.emit(platform.Event{Kind: platform.EventFileDropped, Path: path})
	}
	if !sample.Focused && t.focused {
		t.emit(platform.Event{Kind: platform.EventFocusLost})
	}
	t.focused = sample.Focused
	if sample.Closed {
		t.emit(platform.Event{Kind: platform.EventClose})
	}
	return t.events
}

func (t *Tracker) emit(event platform.Event) { t.events = append(t.events, event) }

func downOrUp(down bool, ifDown, ifUp platform.EventKind) platform.EventKind {
	if down {
		return ifDown
	}
	return ifUp
}
