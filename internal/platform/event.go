package platform

// Input reports what the player does.
type Input interface {
	// Poll returns what has happened since the last call, oldest first; call it once a frame. A key's press and
	// release within one frame are both there (for buttons, see Capabilities). The next call reuses the slice.
	Poll() []Event
	// KeyLabel is what the active layout prints on a key that types a character ("Z" for KeyW in France).
	// It is empty for keys such as Enter, whose names are the game's to translate.
	KeyLabel(key Key) string
	// Rumble shakes a pad's heavy and light motors, each from 0 to 1. It does nothing on a pad that cannot.
	Rumble(pad PadID, heavy, light float32, milliseconds int)
}

// EventKind says what happened, and so which of an Event's fields are set.
type EventKind uint8

// The kinds of event.
const (
	EventClose       EventKind = iota + 1 // the window's close button
	EventFocusGained                      // the window has the keyboard
	EventFocusLost                        // every held key also gets its EventKeyUp
	EventKeyDown                          // Key; a held key does not repeat
	EventKeyUp                            // Key
	EventText                             // Rune, as the layout types it; a held key repeats
	EventMouseMove                        // X, Y
	EventMouseDown                        // Mouse, X, Y
	EventMouseUp                          // Mouse, X, Y
	EventMouseWheel                       // Wheel
	EventFileDropped                      // Path
	EventPadAdded                         // Pad, Family, Name, Serial, Socket; also sent for pads plugged in before the start
	EventPadRemoved                       // Pad
	EventPadDown                          // Pad, Button
	EventPadUp                            // Pad, Button
	EventPadAxis                          // Pad, Axis, Value; also sent for a new pad's axes that are not at 0
)

// MouseButton is a button of the mouse.
type MouseButton uint8

// The mouse's buttons.
const (
	MouseLeft MouseButton = iota
	MouseRight
	MouseMiddle
)

// Event is one thing that the player or the desktop did.
type Event struct {
	Kind EventKind

	Key  Key
	Rune rune

	Mouse MouseButton
	X, Y  int // canvas pixels; beyond the canvas when the pointer is over the border
	Wheel int // notches, positive away from the player

	Path string

	Pad    PadID
	Family PadFamily
	Name   string
	Serial string // tells pads of one name apart; empty where the pad or the back end gives none
	Socket string // where it is plugged in; empty where that is not known
	Button PadButton
	Axis   PadAxis
	Value  float32 // sticks -1 (left, up) to 1, triggers 0 to 1; no dead zone is applied
}
