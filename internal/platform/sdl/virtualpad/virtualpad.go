//go:build !raylib

// Package virtualpad plugs a pretend pad into SDL, for tests. Its input takes the same road as a real pad's.
// It lives in this process only, needs an open window, and may be used from any goroutine.
package virtualpad

/*
#cgo pkg-config: sdl2
#include <stdlib.h>
#include <SDL.h>

extern void rumbleVirtualPad(uintptr_t pad, Uint16 heavy, Uint16 light);

static int rumble(void *pad, Uint16 heavy, Uint16 light) {
	rumbleVirtualPad((uintptr_t)pad, heavy, light);
	return 0;
}

static SDL_Joystick *attach(uintptr_t pad, const char *name, Uint16 vendor, Uint16 product, int axes, int buttons) {
	SDL_VirtualJoystickDesc description = {
		.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
		.naxes = axes, .nbuttons = buttons, .vendor_id = vendor, .product_id = product,
		.name = name, .userdata = (void *)pad, .Rumble = rumble,
	};
	// A hidden window never has the focus.
	SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
	SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // the window would not until it is first polled
	SDL_LockJoysticks();
	int index = SDL_JoystickAttachVirtualEx(&description);
	SDL_Joystick *joystick = index < 0 ? NULL : SDL_JoystickOpen(index);
	SDL_UnlockJoysticks();
	return joystick;
}

static void detach(SDL_Joystick *joystick) {
	SDL_LockJoysticks();
	SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
	SDL_JoystickClose(joystick);
	for (int index = 0; index < SDL_NumJoysticks(); index++) {
		if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
	}
	SDL_UnlockJoysticks();
}
*/
import "C"

import (
	"fmt"
	"math"
	"runtime/cgo"
	"slices"
	"sync"
	"unsafe"

	"threeroads/internal/platform"
)

// models are the USB vendor and product of one pad of each family.
var models = map[platform.PadFamily][2]C.Uint16{
	platform.FamilyXbox:        {0x045e, 0x02ea},
	platform.FamilyPlayStation: {0x054c, 0x0ce6},
	platform.FamilyNintendo:    {0x057e, 0x2009},
}

// Rumble is the strength of the two motors, each from 0 to 1.
type Rumble struct{ Heavy, Light float32 }

// Pad is a virtual pad. SDL samples it at each Poll, so a press must last until one has happened.
type Pad struct {
	joystick *C.SDL_Joystick

	mutex   sync.Mutex
	rumbles []Rumble
}

// Attach plugs in a pad of a family. Closing the window unplugs it: do not use it after that.
func Attach(family platform.PadFamily) (*Pad, error) {
	pad, model := &Pad{}, models[family]
	// The handle is never deleted, because SDL stops the motors as late as when the window closes.
	handle := C.uintptr_t(cgo.NewHandle(pad))
	name := C.CString(fmt.Sprintf("Virtual pad %d", family))
	defer C.free(unsafe.Pointer(name))
	pad.joystick = C.attach(handle, name, model[0], model[1], C.int(platform.AxisCount), C.int(platform.ButtonCount))
	if pad.joystick == nil {
		return nil, fmt.Errorf("attaching a virtual pad: %s", C.GoString(C.SDL_GetError()))
	}
	pad.Move(platform.AxisLeftTrigger, 0)
	pad.Move(platform.AxisRightTrigger, 0)
	return pad, nil
}

// Detach unplugs the pad.
func (p *Pad) Detach() { C.detach(p.joystick) }

// Press holds a button down.
func (p *Pad) Press(button platform.PadButton) {
	C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), C.SDL_PRESSED)
}

// Release lets a button go.
func (p *Pad) Release(button platform.PadButton) {
	C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), C.SDL_RELEASED)
}

// Move holds a stick at a value from -1 to 1, or a trigger from 0 to 1.
func (p *Pad) Move(axis platform.PadAxis, value float32) {
	raw := value * math.MaxInt16
	if axis >= platform.AxisLeftTrigger {
		raw = value*math.MaxUint16 + math.MinInt16
	}
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(raw))
}

// Rumbles is every strength that the motors have been started at, oldest first.
func (p *Pad) Rumbles() []Rumble {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.rumbles)
}

//export rumbleVirtualPad
func rumbleVirtualPad(handle C.uintptr_t, heavy, light C.Uint16) {
	if heavy == 0 && light == 0 {
		return
	}
	pad := cgo.Handle(handle).Value().(*Pad)
	pad.mutex.Lock()
	defer pad.mutex.Unlock()
	pad.rumbles = append(pad.rumbles, Rumble{float32(heavy) / math.MaxUint16, float32(light) / math.MaxUint16})
}
