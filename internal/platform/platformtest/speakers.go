package platformtest

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"threeroads/internal/platform"
)

// Frame is a sample for each channel.
type Frame [platform.Channels]int16

// RemoveSpeakers leaves either back end, in this process or a child, with no audio device.
func RemoveSpeakers(tb testing.TB) {
	tb.Helper()
	useALSA(tb, "")
}

// CaptureSound gives either back end, in this process or a child, an audio device that the test listens to.
// The function that it returns gives all that has been heard so far. Call it before opening the window.
func CaptureSound(tb testing.TB) (heard func() []Frame) {
	tb.Helper()
	heard, _ = PlugInSpeakers(tb)
	return heard
}

// PlugInSpeakers is CaptureSound with a way to make the device vanish, after which every write to it fails, and it cannot be opened.
func PlugInSpeakers(tb testing.TB) (heard func() []Frame, unplug func()) {
	tb.Helper()
	// ALSA would fill a plain file as fast as it could. A pipe holds it to the pace that it is read at.
	path := filepath.Join(tb.TempDir(), "sound")
	Run(tb, "mkfifo", path)
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = pipe.Close() })
	useALSA(tb, fmt.Sprintf(`pcm.!default { type plug; slave { format S16_LE; rate %d; channels %d;
		pcm { type file; file %q; format raw; slave.pcm { type null } } } }`, platform.SampleRate, platform.Channels, path))

	var mutex sync.Mutex
	var frames []Frame
	go func() {
		const readsPerSecond = 100
		block := make([]Frame, platform.SampleRate/readsPerSecond)
		for binary.Read(pipe, binary.LittleEndian, block) == nil {
			mutex.Lock()
			frames = append(frames, block...)
			mutex.Unlock()
			time.Sleep(time.Second / readsPerSecond)
		}
	}()
	heard = func() []Frame {
		mutex.Lock()
		defer mutex.Unlock()
		return slices.Clone(frames)
	}
	return heard, func() {
		signal.Ignore(syscall.SIGPIPE) // a real device fails with an error alone
		RemoveSpeakers(tb)
		_ = pipe.Close()
	}
}

// useALSA cuts a test off from the machine's sound, and gives it an ALSA configuration of its own.
func useALSA(tb testing.TB, configuration string) {
	tb.Helper()
	folder := tb.TempDir()
	path := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(path, []byte(configuration), 0o600); err != nil {
		tb.Fatal(err)
	}
	tb.Setenv("ALSA_CONFIG_PATH", path)
	tb.Setenv("SDL_AUDIODRIVER", "alsa")
	tb.Setenv("PULSE_SERVER", "unix:"+filepath.Join(folder, "nothing")) // raylib tries this first
}
