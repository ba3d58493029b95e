// Package viewer is the screen that plays a replay back, with pause, speed, stepping and seeking.
package viewer

import (
	"threeroads/internal/clock"
	"threeroads/internal/input"
	"threeroads/internal/ui"
	"threeroads/scenes/reel"
	"threeroads/scenes/view"
)

const (
	skipTicks = 5 * clock.TicksPerSecond
	// restTicks is how long the controls stay over a playing replay after the last touch.
	restTicks = 3 * clock.TicksPerSecond
	// Speeds are in quarters of a tick for each tick of the clock, and go up by doubling.
	slowest, normal, fastest = 1, 4, 32
)

// Host is what the viewer needs of the game round it.
type Host struct {
	Kit   *ui.Kit
	Hear  func(view.Cue)
	Leave func()
}

// Viewer plays a reel.
type Viewer struct {
	host     Host
	reel     *reel.Reel
	controls controls

	wanted  int  // the tick that is shown, or being sought
	seeking bool // this frame has done its share of that
	paused  bool
	speed   int
	owed    int // quarters of a tick
	resting int // ticks since the last touch
}

// New starts playing.
func New(host Host, film *reel.Reel) (*Viewer, error) {
	v := &Viewer{host: host, reel: film, speed: normal}
	return v, v.loadControls()
}

// Name is the message for the window's title.
func (v *Viewer) Name() string { return "viewer.name" }

// Update takes a frame's presses.
func (v *Viewer) Update(in input.Frame) {
	if !v.seeking {
		v.reel.ReadAhead()
	}
	v.seeking = false
	v.point(in)
	if in.Touched || in.PointerMoved || in.Pressed != 0 {
		v.resting = 0
	}
	switch pressed := in.Pressed; {
	case pressed.Has(input.Back):
		v.leave()
		return
	case pressed.Has(input.Confirm):
		v.togglePause()
	case pressed.Has(input.Restart):
		v.restart()
	case pressed.Has(input.MenuLeft):
		v.skip(-1)
	case pressed.Has(input.MenuRight):
		v.skip(1)
	case pressed.Has(input.MenuUp):
		v.faster()
	case pressed.Has(input.MenuDown):
		v.slower()
	case in.Interrupted:
		v.paused = true
		return
	default:
		return
	}
	v.host.Kit.Play(ui.SoundMove)
}

func (v *Viewer) leave() {
	v.host.Kit.Play(ui.SoundBack)
	v.host.Leave()
}

func (v *Viewer) seek(tick int) { v.wanted, v.owed = min(max(tick, 0), v.reel.End()), 0 }
func (v *Viewer) restart()      { v.seek(0); v.paused = false }
func (v *Viewer) faster()       { v.speed = min(v.speed*2, fastest) }
func (v *Viewer) slower()       { v.speed = max(v.speed/2, slowest) }
func (v *Viewer) ended() bool   { return v.wanted == v.reel.End() }

func (v *Viewer) togglePause() {
	if v.ended() {
		v.restart()
		return
	}
	v.paused = !v.paused
}

// skip goes back or on: by one tick while paused, and otherwise by seconds.
func (v *Viewer) skip(direction int) {
	if !v.paused {
		direction *= skipTicks
	}
	v.seek(v.wanted + direction)
}

// Tick plays as many of the replay's ticks as the speed asks for.
func (v *Viewer) Tick() {
	// A slow frame is made up for with several ticks. If each sought, the next frame would be slower still.
	if v.seeking = v.seeking || !v.reel.Seek(v.wanted); v.seeking || v.paused || v.ended() {
		v.resting = 0
		return
	}
	v.resting++
	for v.owed += v.speed; v.owed >= normal && v.reel.Step(); v.owed -= normal {
		if v.speed <= 2*normal { // any faster, and sounds would be a din
			for _, cue := range v.reel.View.Cues() {
				v.host.Hear(cue)
			}
		}
	}
	v.wanted = v.reel.Now()
}

// Draw covers the screen.
func (v *Viewer) Draw(fraction float64) {
	if v.paused || v.ended() {
		fraction = 1
	} else if v.speed < normal {
		fraction = (float64(v.owed) + fraction*float64(v.speed)) / normal
	}
	v.reel.Draw(fraction)
	v.drawControls()
}
