//go:build !raylib

package sdl

// #include <SDL.h>
import "C"

import (
	"bytes"
	"image"
	"time"
	"unicode/utf8"
	"unsafe"

	"threeroads/internal/platform"
)

var mouseButtons = map[C.Uint8]platform.MouseButton{
	C.SDL_BUTTON_LEFT:   platform.MouseLeft,
	C.SDL_BUTTON_RIGHT:  platform.MouseRight,
	C.SDL_BUTTON_MIDDLE: platform.MouseMiddle,
}

func (w *window) Poll() []platform.Event {
	w.speaker.Keep(time.Now())
	if w.pads == nil {
		w.startPads()
	}
	opened := w.newPads
	w.events, w.newPads = w.events[:0], nil
	for C.SDL_PollEvent(&w.event) != 0 {
		w.translate()
	}
	w.reportRestingAxes(opened) // only now has SDL read them
	return w.events
}

// as reads SDL's union of events as one of its members.
func as[Member any](event *C.SDL_Event) *Member { return (*Member)(unsafe.Pointer(event)) }

func (w *window) emit(event platform.Event) { w.events = append(w.events, event) }

func (w *window) translate() {
	switch as[C.SDL_CommonEvent](&w.event)._type {
	case C.SDL_QUIT:
		w.emit(platform.Event{Kind: platform.EventClose})
	case C.SDL_WINDOWEVENT:
		w.focus(as[C.SDL_WindowEvent](&w.event))
	case C.SDL_KEYDOWN:
		w.key(platform.EventKeyDown, as[C.SDL_KeyboardEvent](&w.event))
	case C.SDL_KEYUP:
		w.key(platform.EventKeyUp, as[C.SDL_KeyboardEvent](&w.event))
	case C.SDL_TEXTINPUT:
		w.text(as[C.SDL_TextInputEvent](&w.event))
	case C.SDL_MOUSEMOTION:
		motion := as[C.SDL_MouseMotionEvent](&w.event)
		w.emit(w.pointerAt(platform.EventMouseMove, motion.x, motion.y))
	case C.SDL_MOUSEBUTTONDOWN:
		w.click(platform.EventMouseDown, as[C.SDL_MouseButtonEvent](&w.event))
	case C.SDL_MOUSEBUTTONUP:
		w.click(platform.EventMouseUp, as[C.SDL_MouseButtonEvent](&w.event))
	case C.SDL_MOUSEWHEEL:
		if notches := as[C.SDL_MouseWheelEvent](&w.event).y; notches != 0 {
			w.emit(platform.Event{Kind: platform.EventMouseWheel, Wheel: int(notches)})
		}
	case C.SDL_DROPFILE:
		path := as[C.SDL_DropEvent](&w.event).file
		w.emit(platform.Event{Kind: platform.EventFileDropped, Path: C.GoString(path)})
		C.SDL_free(unsafe.Pointer(path))
	case C.SDL_DROPTEXT:
		C.SDL_free(unsafe.Pointer(as[C.SDL_DropEvent](&w.event).file))
	case C.SDL_CONTROLLERDEVICEADDED:
		w.addPad(as[C.SDL_ControllerDeviceEvent](&w.event).which)
	case C.SDL_CONTROLLERDEVICEREMOVED:
		w.removePad(platform.PadID(as[C.SDL_ControllerDeviceEvent](&w.event).which))
	case C.SDL_CONTROLLERBUTTONDOWN:
		w.padButton(platform.EventPadDown, as[C.SDL_ControllerButtonEvent](&w.event))
	case C.SDL_CONTROLLERBUTTONUP:
		w.padButton(platform.EventPadUp, as[C.SDL_ControllerButtonEvent](&w.event))
	case C.SDL_CONTROLLERAXISMOTION:
		motion := as[C.SDL_ControllerAxisEvent](&w.event)
		w.padAxis(platform.PadID(motion.which), platform.PadAxis(motion.axis), motion.value)
	}
}

func (w *window) focus(event *C.SDL_WindowEvent) {
	switch event.event {
	case C.SDL_WINDOWEVENT_FOCUS_GAINED:
		w.emit(platform.Event{Kind: platform.EventFocusGained})
	case C.SDL_WINDOWEVENT_FOCUS_LOST:
		w.emit(platform.Event{Kind: platform.EventFocusLost})
	}
}

// key needs no table: SDL's scancodes are USB usage IDs too.
func (w *window) key(kind platform.EventKind, event *C.SDL_KeyboardEvent) {
	if code := event.keysym.scancode; event.repeat == 0 && code != C.SDL_SCANCODE_UNKNOWN && code < platform.KeyCount {
		w.emit(platform.Event{Kind: kind, Key: platform.Key(code)})
	}
}

// KeyLabel relies on SDL's code for a key being the character that it types.
func (w *window) KeyLabel(key platform.Key) string {
	if !key.Types() {
		return ""
	}
	return w.labels.Of(rune(C.SDL_GetKeyFromScancode(C.SDL_Scancode(key))))
}

func (w *window) text(event *C.SDL_TextInputEvent) {
	buffer := unsafe.Slice((*byte)(unsafe.Pointer(&event.text)), len(event.text))
	for text := buffer[:bytes.IndexByte(buffer, 0)]; len(text) > 0; {
		character, size := utf8.DecodeRune(text)
		w.emit(platform.Event{Kind: platform.EventText, Rune: character})
		text = text[size:]
	}
}

func (w *window) click(kind platform.EventKind, event *C.SDL_MouseButtonEvent) {
	if button, known := mouseButtons[event.button]; known {
		click := w.pointerAt(kind, event.x, event.y)
		click.Mouse = button
		w.emit(click)
	}
}

// pointerAt takes a place in the desktop's points, which on a dense screen are larger than pixels.
func (w *window) pointerAt(kind platform.EventKind, x, y C.Sint32) platform.Event {
	pixels := w.pixelSize()
	C.SDL_GetWindowSize(w.handle, &w.size.w, &w.size.h)
	pixel := platform.ToPixel(image.Pt(int(x), int(y)), image.Pt(int(w.size.w), int(w.size.h)), pixels)
	at := w.scaling.ToCanvas(pixel, pixels)
	return platform.Event{Kind: kind, X: at.X, Y: at.Y}
}
