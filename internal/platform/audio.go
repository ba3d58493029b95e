package platform

import "errors"

// Sound is signed 16-bit samples, left then right.
const (
	SampleRate = 48000 // frames a second
	Channels   = 2     // samples a frame
)

// ErrNoAudio is what StartAudio wraps when there is no device to play on.
var ErrNoAudio = errors.New("no audio device")

// AudioSource makes the sound. The device pulls from it, so a slow frame does not break the sound up.
type AudioSource interface {
	// Mix overwrites samples with the next whole frames. It runs on the device's thread, beside the game:
	// it must guard what it shares, return quickly and not keep the slice.
	Mix(samples []int16)
}
