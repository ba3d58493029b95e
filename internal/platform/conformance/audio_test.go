package conformance

import (
	"errors"
	"slices"
	"testing"
	"time"

	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/platformtest"
)

// ramp counts frames: up on the left and down on the right. Any gap, repeat, swap or change of volume shows.
type ramp struct{ level int16 }

const rampFrames = 12_000

func (r *ramp) Mix(samples []int16) {
	for frame := range slices.Chunk(samples, platform.Channels) {
		r.level = min(r.level+1, rampFrames)
		frame[0], frame[1] = 2*r.level, -r.level
	}
}

func TestSoundReachesTheDeviceUnbrokenWhileTheGameStalls(t *testing.T) {
	listen := platformtest.CaptureSound(t)
	if err := platformtest.Open(t).StartAudio(&ramp{}); err != nil {
		t.Fatal(err)
	}
	const first, slack = 100, 4 // raylib passes the samples through floats and a filter
	var heard []platformtest.Frame
	var start int
	if !eventually(func() bool {
		heard = listen()
		start = slices.IndexFunc(heard, func(frame platformtest.Frame) bool { return frame[0] >= 2*first })
		return start >= 0 && len(heard) >= start+rampFrames
	}) {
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
	platformtest.RemoveSpeakers(t)
	window := platformtest.Open(t)
	if err := window.StartAudio(&ramp{}); !errors.Is(err, platform.ErrNoAudio) {
		t.Errorf("the error is %v", err)
	}
	window.Clear(red)
	window.Present()
	expectCanvas(t, window, pixels{{0, 0}: red})
}

func TestWhenTheAudioDeviceVanishesTheRestWorksAndSoundReturnsWithTheNext(t *testing.T) {
	heard, unplug := platformtest.PlugInSpeakers(t)
	window := platformtest.Open(t)
	if err := window.StartAudio(&ramp{}); err != nil || !eventually(func() bool { return len(heard()) > 0 }) {
		t.Fatalf("nothing was heard (%v)", err)
	}
	unplug()
	for range 30 { // many buffers' worth of time
		time.Sleep(10 * time.Millisecond)
		if closes := only(platform.EventClose, window.Poll()); len(closes) > 0 {
			t.Fatal("the window was asked to close")
		}
		window.Clear(red)
		window.Present()
	}
	expectCanvas(t, window, pixels{{0, 0}: red})
	if backend.Name == "raylib" {
		return // to it, this device's errors are only underruns
	}
	heard = platformtest.CaptureSound(t)
	if !eventually(func() bool {
		window.Poll()
		return slices.ContainsFunc(heard(), func(frame platformtest.Frame) bool { return frame[0] > 0 })
	}) {
		t.Error("the new device stayed silent")
	}
}
