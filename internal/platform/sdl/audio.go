//go:build !raylib

package sdl

/*
#include <SDL.h>

extern void mixForSDL(uintptr_t source, Sint16 *samples, int count);

static void pull(void *source, Uint8 *stream, int bytes) {
	mixForSDL((uintptr_t)source, (Sint16 *)stream, bytes / sizeof(Sint16));
}

static SDL_AudioDeviceID open_device(uintptr_t source, int rate, int channels, int frames) {
	SDL_AudioSpec spec = {
		.freq = rate, .format = AUDIO_S16SYS, .channels = channels, .samples = frames,
		.callback = pull, .userdata = (void *)source,
	};
	return SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
}
*/
import "C"

import (
	"fmt"
	"runtime/cgo"
	"time"
	"unsafe"

	"threeroads/internal/platform"
)

// bufferFrames is about 11 ms of sound: less than a tick's delay.
const bufferFrames = 512

func (w *window) StartAudio(source platform.AudioSource) error {
	if C.SDL_InitSubSystem(C.SDL_INIT_AUDIO) != 0 {
		return fmt.Errorf("%w: %w", platform.ErrNoAudio, lastError("starting sound"))
	}
	w.audio = cgo.NewHandle(source)
	return w.speaker.Start(&audioDevice{source: w.audio}, time.Now())
}

type audioDevice struct {
	source cgo.Handle
	id     C.SDL_AudioDeviceID
}

func (d *audioDevice) Open() error {
	if d.id = C.open_device(C.uintptr_t(d.source), platform.SampleRate, platform.Channels, bufferFrames); d.id == 0 {
		return fmt.Errorf("%w: %w", platform.ErrNoAudio, lastError("opening the device"))
	}
	C.SDL_PauseAudioDevice(d.id, 0)
	return nil
}

func (d *audioDevice) Playing() bool { return C.SDL_GetAudioDeviceStatus(d.id) == C.SDL_AUDIO_PLAYING }
func (d *audioDevice) Close()        { C.SDL_CloseAudioDevice(d.id) }

//export mixForSDL
func mixForSDL(source C.uintptr_t, samples *C.Sint16, count C.int) {
	cgo.Handle(source).Value().(platform.AudioSource).Mix(unsafe.Slice((*int16)(samples), count))
}
