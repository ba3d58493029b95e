package scenes

import (
	"cmp"
	"time"

	"threeroads/internal/clock"
	"threeroads/internal/input"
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
	paused  bool // the pause menu is open, or a menu that it led to
	stirred int  // the interface's age when the player last did anything
	drawn   int  // and when the screen was last drawn
}

func (p *pace) hear(in input.Frame, age int) {
	if in.Touched || in.Pressed != 0 || in.PointerMoved || in.Wheel != 0 || in.Interrupted {
		p.stirred = age
	}
}

func (a *App) idle() bool { return a.pace.paused && a.ui.Age-a.pace.stirred > idleAfter }

func (a *App) drawingIsDue() bool {
	return a.window.Visible() && (!a.idle() || a.ui.Age-a.pace.drawn >= idleDrawing)
}

// shortestFrame is the player's cap, or else just above the screen's rate. Where vsync
// works, Present has already waited longer than that; where it does not, the cap stands in.
func (a *App) shortestFrame() time.Duration {
	switch limit := a.config.Store.Settings().FrameCap; {
	case !a.window.Visible():
		return hiddenFrame
	case a.idle():
		return idleFrame
	default:
		return time.Second / time.Duration(cmp.Or(limit, a.window.RefreshRate())) * 97 / 100
	}
}
