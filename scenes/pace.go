package scenes

import (
	"cmp"
	"time"

	"threeroads/internal/clock"
	"threeroads/internal/input"
	"threeroads/internal/store"
)

const (
	// hiddenFrame is how often a minimised game wakes to read its events.
	hiddenFrame = 100 * time.Millisecond
	// A paused game that is left alone still wakes often enough to answer a press at once, but seldom draws.
	idleAfter   = clock.TicksPerSecond / 2
	idleFrame   = time.Second / 30
	idleDrawing = clock.TicksPerSecond / 6 // ticks
)

// pace is what decides how often the loop runs and draws.
type pace struct {
	stirred int // the interface's age when the player last did anything
	drawn   int // and when the screen was last drawn
}

func (p *pace) hear(in input.Frame, age int) {
	if in.Touched || in.Pressed != 0 || in.PointerMoved || in.Wheel != 0 || in.Interrupted {
		p.stirred = age
	}
}

func (a *App) idle() bool {
	open := a.playing()
	return open != nil && open.Paused() && a.host.Kit.Age-a.pace.stirred > idleAfter
}

func (a *App) drawingIsDue() bool {
	return a.host.Window.Visible() && (!a.idle() || a.host.Kit.Age-a.pace.drawn >= idleDrawing)
}

// shortestFrame is the player's cap, or else just above the screen's rate. Where vsync
// works, Present has already waited longer than that; where it does not, the cap stands in.
func (a *App) shortestFrame() time.Duration {
	switch limit := a.host.Store.Settings().FrameCap; {
	case !a.host.Window.Visible():
		return hiddenFrame
	case a.idle():
		return idleFrame
	default:
		return time.Second / time.Duration(cmp.Or(limit, a.host.Window.RefreshRate())) * 97 / 100
	}
}

// paced is how much of the game's time passes in some of the player's. Menus keep their own pace.
func (a *App) paced(elapsed time.Duration) time.Duration {
	if !a.host.Playing() {
		return elapsed
	}
	return elapsed * time.Duration(a.host.Store.Settings().Assists.Speed) / store.FullSpeed
}
