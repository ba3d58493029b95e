package conformance

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/platformtest"
)

// useALSA cuts a test off from the machine's sound, and gives it an ALSA configuration of its own.
func useALSA(t *testing.T, configuration string) {
	folder := t.TempDir()
	path := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(path, []byte(configuration), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", path)
	t.Setenv("SDL_AUDIODRIVER", "alsa")
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(folder, "nothing"))
}

// ramp counts frames: up on the left and down on the right. Any gap, repeat, swap or change of volume shows.
type ramp struct{ frames atomic.Int32 }

const rampFrames = 12_000

func (r *ramp) Mix(samples []int16) {
	for frame := range slices.Chunk(samples, platform.Channels) {
		level := int16(min(r.frames.Add(1), rampFrames))
		frame[0], frame[1] = 2*level, -level
	}
	// A file takes sound as fast as it comes.
	time.Sleep(time.Duration(len(samples)/platform.Channels) * time.Second / platform.SampleRate)
}

func TestSoundReachesTheDeviceUnbrokenWhileTheGameStalls(t *testing.T) {
	capture := filepath.Join(t.TempDir(), "sound.raw")
	useALSA(t, fmt.Sprintf(`pcm.!default { type plug; slave { format S16_LE; rate %d; channels 2;
		pcm { type file; file %q; format raw; slave.pcm { type null } } } }`, platform.SampleRate, capture))
	platformtest.StartDisplay(t)
	window, source := must(backend.Open(platform.Config{Hidden: true})), &ramp{}
	err := window.StartAudio(source)
	played := err == nil && eventually(func() bool { return source.frames.Load() > 2*rampFrames })
	window.Close()
	if !played {
		t.Fatalf("the device took %d frames; the error is %v", source.frames.Load(), err)
	}

	raw := must(os.ReadFile(capture))
	heard := make([][platform.Channels]int16, len(raw)/2/platform.Channels)
	must(binary.Decode(raw, binary.LittleEndian, heard))
	const first, slack = 100, 4 // raylib passes the samples through floats and a filter
	start := slices.IndexFunc(heard, func(frame [2]int16) bool { return frame[0] >= 2*first })
	if start < 0 || len(heard) < start+rampFrames {
		t.Fatalf("%d frames were heard, and the ramp starts at %d", len(heard), start)
	}
	for level := int16(first); level < rampFrames; level++ {
		frame := heard[start+int(level)-first]
		if left, right := frame[0]-2*level, frame[1]+level; max(left, -left, right, -right) > slack {
			t.Fatalf("frame %d is %v, want [%d %d]", level, frame, 2*level, -level)
		}
	}
}

func TestWithNoAudioDeviceTheRestWorks(t *testing.T) {
	useALSA(t, "")
	window := platformtest.Open(t)
	if err := window.StartAudio(&ramp{}); !errors.Is(err, platform.ErrNoAudio) {
		t.Errorf("the error is %v", err)
	}
	window.Clear(red)
	window.Present()
	expectCanvas(t, window, pixels{{0, 0}: red})
}
