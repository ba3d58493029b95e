package editor

import (
	"image"
	"runtime"
	"sync"
	"testing"
	"time"

	"threeroads/internal/baseline"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/scenes/view"
)

// BenchmarkFrame reports what a frame on a 1024x1024 map costs over one on a 32x32, which may be at most 1.5.
// The two take turns, so that a busy machine slows both. Without drawing, it is the editor's own share, in CPU time.
func BenchmarkFrame(b *testing.B) {
	window, began := platformtest.Open(b), time.Now()
	for _, screen := range []struct {
		name    string
		load    func() (*view.Stage, error)
		present func()
		clock   func() time.Duration
	}{
		{"drawn", sync.OnceValues(func() (*view.Stage, error) { return loadStage(window) }), window.Present, func() time.Duration { return time.Since(began) }},
		{"undrawn", blindStage, func() {}, baseline.ThreadTime},
	} {
		for _, deed := range []struct {
			name   string
			button platform.MouseButton
			holds  bool
		}{{name: "hovering"}, {"painting", platform.MouseLeft, true}, {"panning", platform.MouseMiddle, true}} {
			desks := [2]*desk{deskOfSize(b, screen.load, 32), deskOfSize(b, screen.load, 1024)}
			b.Run(screen.name+"/"+deed.name, func(b *testing.B) {
				runtime.LockOSThread()
				defer runtime.UnlockOSThread()
				var spent [2]time.Duration
				for frame := 0; b.Loop(); frame++ {
					for _, i := range [2]int{frame % 2, 1 - frame%2} {
						d, start := desks[i], screen.clock()
						d.frame(d.sweep(frame, deed.button, deed.holds)...)
						d.canvas().Flush()
						screen.present()
						spent[i] += screen.clock() - start
					}
				}
				b.ReportMetric(spent[0].Seconds()*1000/float64(b.N), "ms/small")
				b.ReportMetric(spent[1].Seconds()*1000/float64(b.N), "ms/large")
				b.ReportMetric(float64(spent[1])/float64(spent[0]), "large/small")
			})
		}
	}
}

func deskOfSize(b *testing.B, load func() (*view.Stage, error), side int) *desk {
	d := newDesk(b, load)
	d.start(d.worlds[0], d.worlds[0].Styles[0], image.Pt(side, side))
	d.camera.centre(d.camera.size.Div(2))
	d.until("the first check", func() bool { return d.problems.quiet > checkAfter && d.problems.checking == nil })
	return d
}

// sweep moves the pointer a cell a frame, in strokes across the view. Each stroke has another tile, so that every frame changes the map.
func (d *desk) sweep(frame int, button platform.MouseButton, holds bool) []platform.Event {
	const stroke = 12
	step, back := frame%stroke, frame/stroke%2 == 1
	at := mapView.Min.Add(image.Pt(60+16*step, 100))
	if back {
		at.X = mapView.Min.X + 60 + 16*(stroke-1-step)
	}
	events := []platform.Event{mouse(platform.EventMouseMove, 0, at)}
	switch {
	case holds && step == 0:
		d.take(d.catalog.tabs[tilesTab][frame/stroke%3])
		events = append(events, mouse(platform.EventMouseDown, button, at))
	case holds && step == stroke-1:
		events = append(events, mouse(platform.EventMouseUp, button, at))
	}
	return events
}
