//go:build !raylib

package sdl

// #include <SDL.h>
import "C"

import (
	"math"

	"threeroads/internal/platform"
)

var families = map[C.SDL_GameControllerType]platform.PadFamily{
	C.SDL_CONTROLLER_TYPE_XBOX360:                      platform.FamilyXbox,
	C.SDL_CONTROLLER_TYPE_XBOXONE:                      platform.FamilyXbox,
	C.SDL_CONTROLLER_TYPE_PS3:                          platform.FamilyPlayStation,
	C.SDL_CONTROLLER_TYPE_PS4:                          platform.FamilyPlayStation,
	C.SDL_CONTROLLER_TYPE_PS5:                          platform.FamilyPlayStation,
	C.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:          platform.FamilyNintendo,
	C.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:  platform.FamilyNintendo,
	C.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: platform.FamilyNintendo,
	C.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:  platform.FamilyNintendo,
}

// startPads searches for devices, which can take longer than all else before the first frame.
func (w *window) startPads() {
	w.pads = map[platform.PadID]*C.SDL_GameController{}
	C.SDL_InitSubSystem(C.SDL_INIT_GAMECONTROLLER) // if pads cannot be read, the keyboard still plays the game
}

func (w *window) addPad(index C.Sint32) {
	id := platform.PadID(C.SDL_JoystickGetDeviceInstanceID(index))
	if w.pads[id] != nil {
		return
	}
	pad := C.SDL_GameControllerOpen(index)
	if pad == nil { // unplugged again already
		return
	}
	w.pads[id], w.newPads = pad, append(w.newPads, id)
	w.emit(platform.Event{
		Kind:   platform.EventPadAdded,
		Pad:    id,
		Family: families[C.SDL_GameControllerGetType(pad)],
		Name:   C.GoString(C.SDL_GameControllerName(pad)),
		Serial: C.GoString(C.SDL_GameControllerGetSerial(pad)),
		Socket: platform.SocketOf("/sys", C.GoString(C.SDL_GameControllerPath(pad))),
	})
}

func (w *window) removePad(id platform.PadID) {
	if pad := w.pads[id]; pad != nil {
		C.SDL_GameControllerClose(pad)
		delete(w.pads, id)
		w.emit(platform.Event{Kind: platform.EventPadRemoved, Pad: id})
	}
}

// padButton and padAxis need no tables: the platform numbers buttons and axes in SDL's order.
func (w *window) padButton(kind platform.EventKind, event *C.SDL_ControllerButtonEvent) {
	if button := platform.PadButton(event.button); button < platform.ButtonCount {
		w.emit(platform.Event{Kind: kind, Pad: platform.PadID(event.which), Button: button})
	}
}

func (w *window) padAxis(id platform.PadID, axis platform.PadAxis, value C.Sint16) {
	w.emit(platform.Event{Kind: platform.EventPadAxis, Pad: id, Axis: axis, Value: max(-1, float32(value)/math.MaxInt16)})
}

// reportRestingAxes tells where the axes of some pads lie. SDL has no event for that until they move.
func (w *window) reportRestingAxes(ids []platform.PadID) {
	for _, id := range ids {
		for axis := range platform.AxisCount {
			if value := C.SDL_GameControllerGetAxis(w.pads[id], C.SDL_GameControllerAxis(axis)); value != 0 {
				w.padAxis(id, axis, value)
			}
		}
	}
}

func (w *window) Rumble(id platform.PadID, heavy, light float32, milliseconds int) {
	if pad := w.pads[id]; pad != nil && milliseconds > 0 { // to SDL, no duration means for ever
		C.SDL_GameControllerRumble(pad, motorSpeed(heavy), motorSpeed(light), C.Uint32(milliseconds))
	}
}

func motorSpeed(strength float32) C.Uint16 {
	return C.Uint16(min(max(strength, 0), 1) * math.MaxUint16)
}
