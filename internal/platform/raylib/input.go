//go:build raylib

package raylib

/*
#include <raylib.h>

// raylib 5.5 does not export GetKeyName.
#define HAS_KEY_NAMES (RAYLIB_VERSION_MAJOR >= 6)

// key_character is what a key types, or 0. raylib's codes for such keys are what they type in the US.
static int key_character(int code) {
#if HAS_KEY_NAMES
	int size;
	const char *name = GetKeyName(code);
	return name ? GetCodepoint(name, &size) : 0;
#else
	return code <= KEY_GRAVE ? code : 0;
#endif
}
*/
import "C"

import (
	"image"
	"time"
	"unsafe"

	"threeroads/internal/platform"
	"threeroads/internal/platform/raylib/poll"
)

const hasKeyNames = C.HAS_KEY_NAMES != 0

var mouseButtons = [...]C.int{
	platform.MouseLeft:   C.MOUSE_BUTTON_LEFT,
	platform.MouseRight:  C.MOUSE_BUTTON_RIGHT,
	platform.MouseMiddle: C.MOUSE_BUTTON_MIDDLE,
}

func (w *window) Poll() []platform.Event {
	w.speaker.Keep(time.Now())
	C.PollInputEvents()
	w.sample.Closed = bool(C.WindowShouldClose())
	w.sample.Focused = bool(C.IsWindowFocused())
	sampleKeyboard(&w.sample.Keyboard)
	sampleMouse(&w.sample.Mouse)
	w.sample.Mouse.Scaling = w.scaling
	for slot := range w.sample.Pads {
		samplePad(C.int(slot), &w.sample.Pads[slot])
	}
	w.sample.Dropped = droppedFiles()
	return w.tracker.Events(&w.sample)
}

func sampleKeyboard(keyboard *poll.Keyboard) {
	keyboard.Pressed, keyboard.Typed = keyboard.Pressed[:0], keyboard.Typed[:0]
	for code := C.GetKeyPressed(); code != 0; code = C.GetKeyPressed() {
		if key, known := poll.KeyOf(int(code)); known {
			keyboard.Pressed = append(keyboard.Pressed, key)
		}
	}
	for character := C.GetCharPressed(); character != 0; character = C.GetCharPressed() {
		keyboard.Typed = append(keyboard.Typed, rune(character))
	}
	for key := range keyboard.Down {
		code := poll.CodeOf(platform.Key(key))
		keyboard.Down[key] = code != 0 && bool(C.IsKeyDown(C.int(code)))
	}
}

func (w *window) KeyLabel(key platform.Key) string {
	if !key.Types() {
		return ""
	}
	return w.labels.Of(rune(C.key_character(C.int(poll.CodeOf(key)))))
}

func sampleMouse(mouse *poll.Mouse) {
	mouse.Pixel, mouse.Window = image.Pt(int(C.GetMouseX()), int(C.GetMouseY())), windowSize()
	mouse.Wheel = float32(C.GetMouseWheelMoveV().y)
	for button, code := range mouseButtons {
		mouse.Down[button] = bool(C.IsMouseButtonDown(code))
	}
}

func droppedFiles() (paths []string) {
	if !C.IsFileDropped() {
		return nil
	}
	files := C.LoadDroppedFiles()
	defer C.UnloadDroppedFiles(files)
	for _, path := range unsafe.Slice(files.paths, files.count) {
		paths = append(paths, C.GoString(path))
	}
	return paths
}
