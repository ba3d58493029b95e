//go:build raylib

package raylib

// #include <raylib.h>
import "C"

import (
	"threeroads/internal/platform"
	"threeroads/internal/platform/raylib/poll"
)

var padButtons = [platform.ButtonCount]C.int{
	platform.ButtonSouth:         C.GAMEPAD_BUTTON_RIGHT_FACE_DOWN,
	platform.ButtonEast:          C.GAMEPAD_BUTTON_RIGHT_FACE_RIGHT,
	platform.ButtonWest:          C.GAMEPAD_BUTTON_RIGHT_FACE_LEFT,
	platform.ButtonNorth:         C.GAMEPAD_BUTTON_RIGHT_FACE_UP,
	platform.ButtonBack:          C.GAMEPAD_BUTTON_MIDDLE_LEFT,
	platform.ButtonGuide:         C.GAMEPAD_BUTTON_MIDDLE,
	platform.ButtonStart:         C.GAMEPAD_BUTTON_MIDDLE_RIGHT,
	platform.ButtonLeftStick:     C.GAMEPAD_BUTTON_LEFT_THUMB,
	platform.ButtonRightStick:    C.GAMEPAD_BUTTON_RIGHT_THUMB,
	platform.ButtonLeftShoulder:  C.GAMEPAD_BUTTON_LEFT_TRIGGER_1,
	platform.ButtonRightShoulder: C.GAMEPAD_BUTTON_RIGHT_TRIGGER_1,
	platform.ButtonUp:            C.GAMEPAD_BUTTON_LEFT_FACE_UP,
	platform.ButtonDown:          C.GAMEPAD_BUTTON_LEFT_FACE_DOWN,
	platform.ButtonLeft:          C.GAMEPAD_BUTTON_LEFT_FACE_LEFT,
	platform.ButtonRight:         C.GAMEPAD_BUTTON_LEFT_FACE_RIGHT,
}

func samplePad(slot C.int, pad *poll.Pad) {
	if !C.IsGamepadAvailable(slot) {
		*pad = poll.Pad{}
		return
	}
	if !pad.Present {
		pad.Present, pad.Name = true, C.GoString(C.GetGamepadName(slot))
	}
	for button, code := range padButtons {
		pad.Down[button] = bool(C.IsGamepadButtonDown(slot, code))
	}
	for axis := range pad.Axes { // raylib numbers them as the platform does
		pad.Axes[axis] = float32(C.GetGamepadAxisMovement(slot, C.int(axis)))
	}
}

// Rumble does nothing: raylib's desktop build has none.
func (w *window) Rumble(platform.PadID, float32, float32, int) {}
