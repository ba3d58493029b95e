package scenes

import (
	"threeroads/internal/input"
	"threeroads/scenes/meter"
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
	if a.play == nil || a.scene != scene(a.play) {
		return
	}
	game := a.play.run.game
	if game.Timer = nil; a.instruments.shown.Has(input.Meter) {
		game.Timer = &a.instruments.meter
		a.instruments.meter.Tick()
	}
}

func (p *play) drawXRay() {
	if a := p.app; a.instruments.shown.Has(input.XRay) {
		a.instruments.xray.Draw(a.stage.Canvas, a.ui.Display, p.run.game.World, p.view.Corner())
	}
}

// drawMeter comes last in a frame, and leaves its own drawing out of the counts.
func (a *App) drawMeter() {
	canvas := a.stage.Canvas
	canvas.Flush()
	counts := meter.Counts{Drawn: canvas.TakeTally()}
	if !a.instruments.shown.Has(input.Meter) {
		return
	}
	if a.play != nil {
		counts.Entities = a.play.run.game.World.ECS.Len()
		a.instruments.meter.DrawSystems(a.ui)
	}
	a.instruments.meter.DrawFrames(a.ui, counts)
	canvas.Flush()
	canvas.TakeTally()
}
