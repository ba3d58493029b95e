package scenes

import (
	"threeroads/internal/input"
	"threeroads/scenes/meter"
	"threeroads/scenes/play"
	"threeroads/scenes/xray"
)

// instruments is the two overlays for developers and level makers. Neither changes a run.
type instruments struct {
	shown input.Action // of input.Meter and input.XRay
	meter meter.Meter
	xray  xray.XRay
}

// toggleInstruments leaves their keys to the editor while it is open.
func (a *App) toggleInstruments(in input.Frame) {
	if !a.editing() {
		a.instruments.shown ^= in.Toggled
	}
}

// timeSystems has the open level's next tick timed, if the meter is shown.
func (a *App) timeSystems() {
	if !a.host.Playing() {
		return
	}
	game := a.playing().Run.Game
	if game.Timer = nil; a.instruments.shown.Has(input.Meter) {
		game.Timer = &a.instruments.meter
		a.instruments.meter.Tick()
	}
}

func (a *App) drawXRay(p *play.Play) {
	if a.instruments.shown.Has(input.XRay) {
		a.instruments.xray.Draw(a.host.Stage.Canvas, a.host.Tools.Display, p.Run.Game.World, p.View.Corner())
	}
}

// drawMeter comes last in a frame, and leaves its own drawing out of the counts.
func (a *App) drawMeter() {
	canvas := a.host.Stage.Canvas
	canvas.Flush()
	counts := meter.Counts{Drawn: canvas.TakeTally()}
	if !a.instruments.shown.Has(input.Meter) {
		return
	}
	if a.playing() != nil {
		counts.Entities = a.playing().Run.Game.World.ECS.Len()
		a.instruments.meter.DrawSystems(a.host.Tools)
	}
	a.instruments.meter.DrawFrames(a.host.Tools, counts)
	canvas.Flush()
	canvas.TakeTally()
}
