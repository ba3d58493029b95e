package scenes

import "threeroads/internal/gfx"

// drawBrightened draws a frame with its colours multiplied by the player's brightness.
func (a *App) drawBrightened(draw func()) {
	c, gain := a.host.Stage.Canvas, float32(a.host.Store.Settings().Brightness)/100
	if gain == 1 {
		draw()
		return
	}
	screen := c.SetTarget(a.unlit)
	draw()
	c.SetTarget(screen)
	c.Clear(gfx.RGB(0))
	for ; gain > 0; gain-- { // a tint can only darken, so more light takes another copy
		c.DrawTarget(a.unlit, gfx.Style{Blend: gfx.Add, Fade: max(0, 1-gain)})
	}
}
