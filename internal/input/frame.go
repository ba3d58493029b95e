package input

import (
	"image"
	"time"

	"threeroads/internal/platform"
)

// Frame is what was asked for since the last frame, apart from the commands of play.
type Frame struct {
	// Pressed is the actions of one press, or of a held direction repeating.
	// During play it is only ever Pause, Restart, Inventory or Join.
	Pressed Action
	// Typed is the text of this frame, after [Devices.Type].
	Typed string
	// Heard is the control that was pressed after [Devices.Listen], or 0.
	Heard Control
	// Touched is whether any key or button went down, bound or not.
	Touched bool
	// Escaped is whether Escape went down. In play it is Pause, which a menu of the world's own may take as Back.
	Escaped bool
	// Events is all that happened, for screens such as the editor that bind keys and buttons of their own.
	Events []platform.Event

	Pointer      image.Point // the mouse, in canvas pixels
	PointerMoved bool
	Clicked      bool
	Wheel        int // notches, positive away from the player

	Interrupted      bool // the window lost the focus, a pad was unplugged, or see [Devices.Unsure]
	PadLost          bool
	ToggleFullscreen bool
	Toggled          Action // of Meter and XRay
	Close            bool
}

// Update takes a frame's events, and the time since the last frame.
func (d *Devices) Update(events []platform.Event, elapsed time.Duration) Frame {
	d.frame = Frame{Pointer: d.frame.Pointer, Events: events}
	for i := range events {
		d.handle(&events[i])
	}
	for _, pad := range d.all[1:] {
		pad.axes.settle(d.tuning)
	}
	d.steadyPointer()
	d.frame.Interrupted = d.frame.Interrupted || d.mode == inPlay && d.Unsure()
	d.frame.Pressed |= d.presses.next(elapsed)
	return d.frame
}

// ExpectResize says that the picture is about to move beneath the mouse.
func (d *Devices) ExpectResize() { d.unsteady = settleFrames }

// steadyPointer hides the motion that a resting mouse is given when the window opens or changes size beneath it.
func (d *Devices) steadyPointer() {
	if d.frame.ToggleFullscreen {
		d.ExpectResize()
	}
	if d.unsteady > 0 {
		d.unsteady--
		d.frame.PointerMoved = false
	}
}

func (d *Devices) handle(event *platform.Event) {
	switch event.Kind {
	case platform.EventClose:
		d.frame.Close = true
	case platform.EventFocusGained:
		d.unsteady = settleFrames
	case platform.EventFocusLost:
		d.letGo(d.all...)
		d.frame.Interrupted = d.frame.Interrupted || !d.tuning.PlayUnfocused || d.mode == listening
	case platform.EventKeyDown, platform.EventKeyUp:
		d.key(event.Key, event.Kind == platform.EventKeyDown)
	case platform.EventText:
		if d.mode == typing {
			d.frame.Typed += string(event.Rune)
		}
	case platform.EventMouseMove:
		d.frame.Pointer, d.frame.PointerMoved = image.Pt(event.X, event.Y), true
	case platform.EventMouseDown:
		d.click(event)
	case platform.EventMouseWheel:
		d.frame.Wheel += event.Wheel
	case platform.EventPadAdded:
		d.addPad(event)
	case platform.EventPadRemoved, platform.EventPadDown, platform.EventPadUp, platform.EventPadAxis:
		d.padEvent(event)
	default:
	}
}

func (d *Devices) key(key platform.Key, down bool) {
	if down && key == platform.KeyEnter && d.keyboard.altHeld() {
		d.frame.ToggleFullscreen = true
		return
	}
	d.frame.Escaped = d.frame.Escaped || down && key == platform.KeyEscape
	if !down || !d.typed(key) {
		d.set(d.keyboard, Control(key), down)
	}
}

func (d *Devices) click(event *platform.Event) {
	d.inUse, d.frame.Pointer, d.frame.Touched = d.keyboard, image.Pt(event.X, event.Y), true
	if d.Unsure() {
		d.answer(d.keyboard)
		return
	}
	switch event.Mouse {
	case platform.MouseLeft:
		d.frame.Clicked = true
	case platform.MouseRight:
		if d.mode != inPlay {
			d.presses.press(Back)
		}
	default:
	}
}
