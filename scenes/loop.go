package scenes

import (
	"context"
	"fmt"
	"time"

	"threeroads/scenes/meter"
)

// Run plays until the player quits or ctx is done, and then saves and records what is open.
func (a *App) Run(ctx context.Context) error {
	if err := a.window.StartAudio(a.mixer); err != nil {
		a.log(fmt.Sprintf("playing in silence: %v", err))
	}
	releaseMemory()
	for last := time.Now(); !a.closing; {
		if ctx.Err() != nil {
			if ctx = a.heedSignal(ctx); a.closing {
				break
			}
		}
		now := time.Now()
		a.runFrame(now, now.Sub(last))
		last = now
	}
	a.closeLevel()
	a.reportFaults()
	return a.err
}

// runFrame updates, draws, and waits until the next frame is due.
func (a *App) runFrame(start time.Time, elapsed time.Duration) {
	open := a.play
	if a.update(elapsed); a.play != open {
		releaseMemory()
	}
	frame := meter.Frame{Update: time.Since(start)}
	if a.drawingIsDue() {
		a.pace.drawn = a.ui.Age
		a.draw()
		frame.Draw = time.Since(start) - frame.Update
		a.window.Present()
	}
	time.Sleep(a.shortestFrame() - time.Since(start))
	frame.Whole = time.Since(start)
	a.instruments.meter.AddFrame(frame)
}

// update reads the devices, and runs the ticks that are due.
func (a *App) update(elapsed time.Duration) {
	in := a.devices.Update(a.window.Poll(), elapsed)
	a.pace.hear(in, a.ui.Age)
	if in.Close {
		a.leave(a.quit)
	}
	a.takeDrops(in)
	if in.ToggleFullscreen {
		a.toggleFullscreen()
	}
	a.toggleInstruments(in)
	if in.PadLost {
		a.notices.add(notice{id: "notice.pad_lost"})
	}
	a.scene.update(in)
	for range a.clock.Advance(a.paced(elapsed)) {
		a.tick()
	}
	a.reportFaults()
	a.retitle()
	a.hidePointerInPlay()
	a.check(a.mixer.SetMood(a.mood()))
}

func (a *App) hidePointerInPlay() {
	if _, playing := a.scene.(*play); playing != a.pointerHidden {
		a.pointerHidden = playing
		a.window.ShowPointer(!playing)
	}
}

func (a *App) tick() {
	a.ui.Age++
	a.transition.tick()
	a.notices.tick()
	a.toasts.Tick(a.ui)
	a.timeSystems()
	a.scene.tick()
	a.followFile()
}

func (a *App) draw() {
	a.drawBrightened(a.drawLayers)
	a.drawMeter()
}

func (a *App) drawLayers() {
	a.drawScene()
	a.transition.draw(a.stage.Canvas)
	a.toasts.Draw(a.ui)
	a.notices.draw(a.ui)
}

func (a *App) drawScene() { a.scene.draw(a.clock.Fraction()) }
