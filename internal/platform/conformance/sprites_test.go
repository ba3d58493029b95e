//go:build unix

package conformance

import (
	"image"
	"syscall"
	"testing"
	"time"

	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/platformtest"
)

// BenchmarkSprites times frames of 50,000 sprites through Draw and through the library's bare calls, turn about.
func BenchmarkSprites(b *testing.B) {
	// With Mesa's rasteriser off, what is left is the work that a machine with a graphics card would do.
	b.Setenv("GALLIUM_NOOP", "1")
	b.Setenv("GALLIUM_THREAD", "0")
	platformtest.StartDisplay(b)
	window := platformtest.OpenWith(b, platform.Config{Scale: 1, NoVSync: true})
	texture := must(window.NewTexture(image.NewNRGBA(image.Rect(0, 0, 16, 16))))
	drawBare := must(newBare())
	quads := make([]platform.Quad, 50_000)
	for i := range quads {
		quads[i] = box(float32(i*7%platform.CanvasWidth), float32(i*13%platform.CanvasHeight), 16, 16, white)
	}
	frame := func(draw func([]platform.Quad)) time.Duration {
		start := cpuTime()
		window.Clear(black)
		draw(quads)
		window.Present()
		return cpuTime() - start
	}
	drawOurs := func(quads []platform.Quad) { window.Draw(texture, platform.BlendAlpha, quads) }
	frame(drawOurs) // the first frames grow buffers and compile shaders
	frame(drawBare)

	// That driver also skips copying a vertex buffer to the card, so the second ratio charges Draw alone for a copy.
	uploaded := make([]platform.Quad, len(quads))
	var ours, bare, upload time.Duration
	for b.Loop() {
		ours += frame(drawOurs)
		bare += frame(drawBare)
		start := cpuTime()
		copy(uploaded, quads)
		upload += cpuTime() - start
	}
	b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(ours)/float64(bare), "x-bare")
	if backend.Name == "raylib" { // SDL makes its own copy, which is counted
		b.ReportMetric(float64(ours+upload)/float64(bare), "x-bare-with-upload")
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
