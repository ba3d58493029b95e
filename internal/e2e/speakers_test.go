package e2e

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

// removeSpeakers leaves either back end with no device to open.
func removeSpeakers(t *testing.T) {
	t.Helper()
	t.Setenv("SDL_AUDIODRIVER", "none")
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(t.TempDir(), "none"))
	t.Setenv("JACK_NO_START_SERVER", "1")
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
}

// captureSound sends the game's sound to a file, and returns a way to find its loudest sample.
func captureSound(t *testing.T) (peak func() int16) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sound.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	return func() (loudest int16) {
		samples, err := os.ReadFile(path)
		must(t, err)
		for ; len(samples) >= 2; samples = samples[2:] {
			loudest = max(loudest, int16(binary.LittleEndian.Uint16(samples)))
		}
		return loudest
	}
}
