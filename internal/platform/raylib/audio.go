//go:build raylib

package raylib

/*
#include <stdint.h>
#include "start.h"

extern void mixForRaylib(uintptr_t source, int16_t *samples, unsigned int frames);

// raylib's callback carries no pointer of ours.
static uintptr_t playing;

static void pull(void *samples, unsigned int frames) { mixForRaylib(playing, samples, frames); }

static void play(AudioStream stream, uintptr_t source) {
	playing = source;
	SetAudioStreamCallback(stream, pull);
	PlayAudioStream(stream);
}
*/
import "C"

import (
	"runtime/cgo"
	"unsafe"

	"threeroads/internal/platform"
)

// centreGain is what raylib's pan law, x(3-x²)/2, leaves of each side of a centred stream, where x is a half.
const centreGain = 0.6875

func (w *window) StartAudio(source platform.AudioSource) error {
	if !C.start_audio() {
		return platform.ErrNoAudio
	}
	const bitsPerSample = 16
	w.audio = cgo.NewHandle(source)
	w.stream = C.LoadAudioStream(platform.SampleRate, bitsPerSample, platform.Channels)
	C.SetAudioStreamVolume(w.stream, 1/centreGain)
	C.play(w.stream, C.uintptr_t(w.audio))
	return nil
}

func (w *window) stopAudio() {
	if w.audio != 0 {
		C.UnloadAudioStream(w.stream)
		C.CloseAudioDevice()
		w.audio.Delete()
	}
}

//export mixForRaylib
func mixForRaylib(source C.uintptr_t, samples *C.int16_t, frames C.uint) {
	cgo.Handle(source).Value().(platform.AudioSource).Mix(unsafe.Slice((*int16)(samples), frames*platform.Channels))
}
