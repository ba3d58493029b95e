package scene

import (
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

// A transition closes squares over the old scene, then opens them on the new, from left to right.
const (
	closingTicks = 9
	openingTicks = 13
	squareSize   = 30 // pixels; it divides the screen both ways
)

// transition is only a picture. The new scene is live beneath it from the
// start, so there is no moment at which pause, restart or quit cannot work.
type transition struct {
	leaving gfx.Target // the old scene's last frame
	left    int        // ticks
}

func (t *transition) start(c *gfx.Canvas, drawLeaving func()) {
	screen := c.SetTarget(t.leaving)
	drawLeaving()
	c.SetTarget(screen)
	t.left = closingTicks + openingTicks
}

func (t *transition) tick() { t.left = max(0, t.left-1) }

func (t *transition) draw(c *gfx.Canvas) {
	if t.left == 0 {
		return
	}
	closing, progress := t.left > openingTicks, 1-float64(t.left)/openingTicks
	if closing {
		c.DrawTarget(t.leaving, gfx.Style{})
		progress = 1 - float64(t.left-openingTicks)/closingTicks
	}
	for y := 0; y < gfx.Height; y += squareSize {
		for x := 0; x < gfx.Width; x += squareSize {
			lag := float64(x+y) / (gfx.Width + gfx.Height)
			open := min(max(2*progress-lag, 0), 1)
			if closing {
				open = 1 - open
			}
			c.Fill(gfx.Box(x, y, squareSize, squareSize).Inset(int(open*squareSize/2)), ui.Void)
		}
	}
}
