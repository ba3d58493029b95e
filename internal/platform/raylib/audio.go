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
	"sync/atomic"
	"time"
	"unsafe"

	"threeroads/internal/platform"
)

// centreGain is what raylib's pan law, x(3-x²)/2, leaves of each side of a centred stream, where x is a half.
const centreGain = 0.6875

func (w *window) StartAudio(source platform.AudioSource) error {
	device := &audioDevice{source: source}
	w.audio = cgo.NewHandle(device)
	device.handle = w.audio
	return w.speaker.Start(device, time.Now())
}

func (w *window) stopAudio() {
	if w.speaker.Stop(); w.audio != 0 {
		w.audio.Delete()
	}
}

type audioDevice struct {
	source platform.AudioSource
	handle cgo.Handle // of itself
	stream C.AudioStream
	pulled atomic.Bool // raylib does not say when a device is lost: it only stops asking for sound
	open   atomic.Bool // until it has finished closing
}

func (d *audioDevice) Open() error {
	if d.open.Load() || !bool(C.start_audio()) {
		return platform.ErrNoAudio
	}
	d.open.Store(true)
	const bitsPerSample = 16
	d.stream = C.LoadAudioStream(platform.SampleRate, bitsPerSample, platform.Channels)
	C.SetAudioStreamVolume(d.stream, 1/centreGain)
	C.play(d.stream, C.uintptr_t(d.handle))
	return nil
}

func (d *audioDevice) Playing() bool { return d.pulled.Swap(false) }

// Close gives up waiting, since raylib never finishes closing the device of a PulseAudio server that has died.
func (d *audioDevice) Close() {
	const patience = 250 * time.Millisecond
	C.UnloadAudioStream(d.stream)
	closed := make(chan struct{})
	go func() {
		C.CloseAudioDevice()
		d.open.Store(false)
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(patience):
	}
}

//export mixForRaylib
func mixForRaylib(handle C.uintptr_t, samples *C.int16_t, frames C.uint) {
	device := cgo.Handle(handle).Value().(*audioDevice)
	device.pulled.Store(true)
	device.source.Mix(unsafe.Slice((*int16)(samples), frames*platform.Channels))
}
