package scenes

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"threeroads/internal/input"
	"threeroads/scenes/meter"
	"threeroads/scenes/notice"
	"threeroads/scenes/overlay"
)

// Run plays until the player quits or ctx is done, and then saves and records what is open.
func (a *App) Run(ctx context.Context) error {
	if err := a.host.Window.StartAudio(a.host.Mixer); err != nil {
		a.host.Notices.Log(fmt.Sprintf("playing in silence: %v", err))
	}
	a.releaseMemory()
	a.loop(func() bool {
		if !a.host.Closing() && ctx.Err() != nil {
			ctx = a.heedSignal(ctx)
		}
		return !a.host.Closing()
	})
	a.host.CloseLevel()
	a.reportFaults()
	return errors.Join(a.host.Err(), a.recordings.Err())
}

// loop runs frames for as long as goesOn says.
func (a *App) loop(goesOn func() bool) {
	for last := time.Now(); goesOn(); {
		now := time.Now()
		a.runFrame(now, now.Sub(last))
		last = now
	}
}

// runFrame updates, draws, and waits until the next frame is due.
func (a *App) runFrame(start time.Time, elapsed time.Duration) {
	open := a.playing()
	if a.update(elapsed); a.playing() != open {
		a.releaseMemory()
	}
	frame := meter.Frame{Update: time.Since(start)}
	if a.drawingIsDue() {
		a.pace.drawn = a.host.Kit.Age
		a.draw()
		frame.Draw = time.Since(start) - frame.Update
		a.host.Window.Present()
		a.host.Check(a.host.Stage.Canvas.Err())
	}
	time.Sleep(a.shortestFrame() - time.Since(start))
	frame.Whole = time.Since(start)
	a.instruments.meter.AddFrame(frame)
}

// update reads the devices, and runs the ticks that are due.
func (a *App) update(elapsed time.Duration) {
	in := a.host.Devices.Update(a.host.Window.Poll(), elapsed)
	a.pace.hear(in, a.host.Kit.Age)
	if in.Close {
		a.leave(a.host.Quit)
	}
	a.takeDrops(in)
	if in.ToggleFullscreen {
		a.host.ToggleFullscreen()
	}
	a.toggleInstruments(in)
	if in.PadLost {
		a.host.Notices.Add("notice.pad_lost")
	}
	a.host.Showing().Update(in)
	for range a.host.Clock.Advance(a.paced(elapsed)) {
		a.tick()
	}
	a.reportFaults()
	a.host.Retitle()
	a.hidePointerInPlay(in)
	a.host.Check(a.host.Mixer.SetMood(a.mood()))
}

// hidePointerInPlay leaves it hidden afterwards until the mouse moves, or it would sit in the middle of every menu.
func (a *App) hidePointerInPlay(in input.Frame) {
	if hidden := a.host.Playing() || a.pointerHidden && !in.PointerMoved; hidden != a.pointerHidden {
		a.pointerHidden = hidden
		a.host.Window.ShowPointer(!hidden)
	}
}

func (a *App) tick() {
	a.toasts.Tick(a.host.Kit)
	a.timeSystems()
	a.host.Tick()
	a.followFile()
}

func (a *App) draw() {
	a.drawBrightened(a.drawLayers)
	a.drawMeter()
}

func (a *App) drawLayers() {
	a.host.Draw()
	a.toasts.Draw(a.host.Kit)
	a.host.Notices.Draw(a.host.Kit)
	if kit := a.host.Kit; a.host.Devices.Unsure() {
		kit.Dim(overlay.Dimming)
		notice.Draw(kit, kit.Words.Text("notice.pad_unsure"), overlay.Middle-kit.Body.LineHeight)
	}
}

// reportFaults tells the player of trouble with saved files, and logs its cause.
func (a *App) reportFaults() {
	for _, fault := range a.host.Store.TakeFaults() {
		a.host.Notices.AddWith("notice."+string(fault.Kind), filepath.Base(fault.Path))
		a.host.Notices.Log(fault.String())
	}
}
