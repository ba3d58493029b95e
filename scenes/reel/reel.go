// Package reel shows a replay at any of its ticks. The viewer, the title's demos and exported clips all play one.
package reel

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/timeline"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

const (
	// tailTicks lets the fall or the triumph that ends a run be seen.
	tailTicks = sim.TicksPerSecond
	// runUpTicks are shown to the view before the tick that is sought, for its camera to settle and its particles to fly.
	runUpTicks = sim.TicksPerSecond
)

// Reel is a replay and a view of it. Nothing that it plays is recorded or earned.
type Reel struct {
	View *view.View
	line *timeline.Timeline
}

// Length is how many ticks the reel of a replay has.
func Length(recorded *replay.Replay) int {
	if recorded.Result.Outcome == components.Unfinished.String() {
		return recorded.Result.Ticks
	}
	return recorded.Result.Ticks + tailTicks
}

// Open returns a reel at its start.
func Open(stage *view.Stage, recorded *replay.Replay) (*Reel, error) {
	playback, err := recorded.Play()
	if err != nil {
		return nil, err
	}
	commands := make([]command.Set, Length(recorded))
	for tick, frames := 0, recorded.Frames(); frames.Next(); tick++ {
		commands[tick] = frames.Commands
	}
	r := &Reel{line: timeline.New(playback.Game, commands)}
	r.View, err = worlds.Open(stage, playback.Game)
	return r, err
}

// Now is the tick that is shown.
func (r *Reel) Now() int { return r.line.Now() }

// End is the last tick.
func (r *Reel) End() int { return r.line.End() }

// Step plays the next tick, and reports whether there was one.
func (r *Reel) Step() bool {
	if !r.line.Step() {
		return false
	}
	r.View.Tick()
	return true
}

// Seek heads for a tick of the reel. Call it until it reports that it has arrived.
func (r *Reel) Seek(tick int) (arrived bool) {
	if ahead := tick - r.Now(); ahead < 0 || ahead > runUpTicks {
		near := r.line.Seek(tick-runUpTicks, sim.FrameEffort)
		r.View.Reset(r.View.Game)
		r.View.Ticks = r.Now() // flames and rain carry on from where they were
		if !near {
			return false
		}
	}
	for range tick - r.Now() {
		r.Step()
	}
	return true
}

// ReadAhead uses a little of a frame to make later seeks quick.
func (r *Reel) ReadAhead() { r.line.Scout(sim.FrameEffort / 3) }

// Draw covers the screen with the world and its HUD.
func (r *Reel) Draw(fraction float64) {
	r.View.Draw(fraction)
	r.View.DrawHUD()
}
