package view

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/look"
	"threeroads/internal/scenery"
	"threeroads/scenes/view/setting"
)

// Draw covers the screen with the game as it was that fraction of the way through its latest tick.
func (v *View) Draw(fraction float64) {
	c := v.Canvas
	v.Fraction, c.Corner = fraction, v.camera.Corner(fraction)
	// The only error is a shipped sprite that is missing, and tests paint with every shipped tileset.
	_ = v.decor.Cover(c.Visible())
	v.gatherFigures()
	stage, fade, progress := v.cycle.At(c.Corner.X)
	v.Cycle = progress
	v.drawIn(v.settings[stage])
	if fade > 0 {
		picture := c.SetTarget(v.incoming)
		v.drawIn(v.settings[(stage+1)%len(v.settings)])
		c.SetTarget(picture)
		c.DrawTarget(v.incoming, gfx.Style{Fade: float32(1 - fade)})
	}
	v.nameGhosts()
	v.markPlayers()
	c.Corner = image.Point{}
	v.drawPassage()
}

// DrawHUD draws the world's heads-up display over the picture.
func (v *View) DrawHUD() {
	if v.Comfort.Captions {
		v.drawCaptions()
	}
	v.extras.DrawHUD(&v.Frame)
}

// drawIn draws the whole picture in one setting, back to front.
func (v *View) drawIn(s *setting.Setting) {
	c, time := v.Canvas, v.Time()
	now := setting.Moment{Time: time, Calm: 1 - v.Comfort.Flashes, Travel: c.Corner.Sub(image.Pt(0, v.mapSize().Y-gfx.Height))}
	v.gatherLight(s.Ambient)
	strips := func(depth look.Depth) { s.DrawStrips(c, depth, now, v.lighting.AmbientTint()) }
	layer := func(layer scenery.Layer, blend gfx.Blend) { v.decor.Draw(c, layer, v.Ticks, blend) }

	c.Clear(s.Sky)
	strips(look.Sky)
	s.DrawWeather(c, true, now)
	layer(scenery.Back, gfx.Over)
	v.lighting.Draw(func() {
		strips(look.Land)
		layer(scenery.Ground, gfx.Over)
		strips(look.Ground)
	}, func() { layer(scenery.Light, gfx.Add) })
	layer(scenery.Top, gfx.Over)
	strips(look.Glow)
	v.extras.DrawFloor(&v.Frame)
	if v.Comfort.Outlines && v.Game != nil { // a sketch has no game
		v.outlineGround()
	}

	v.drawStanding(s.Shadow)

	layer(scenery.Glow, gfx.Add)
	for i := range v.figures {
		v.figures[i].DrawHalos(c, v.glows, time)
	}
	v.decor.DrawGlitter(c, v.glows, time)
	v.bursts.Draw(c, time)
	v.extras.DrawAir(&v.Frame)

	layer(scenery.Front, gfx.Over)
	strips(look.Front)
	s.DrawWeather(c, false, now)
}

func (v *View) gatherLight(ambient gfx.Color) {
	v.lighting.Reset(ambient)
	v.decor.Shine(v.lighting, v.Canvas.Visible(), v.Time())
	for i := range v.figures {
		v.figures[i].Shine(v.lighting, v.Time())
	}
}

// drawStanding draws props and actors over their shadows, the farthest first.
func (v *View) drawStanding(shadow gfx.Color) {
	c := v.Canvas
	v.decor.DrawShadows(c, shadow)
	v.decor.Queue(&v.queue, c.Visible(), v.lighting, v.Ticks)
	v.queueGhosts()
	for i := range v.figures {
		v.figures[i].DrawShadow(c, shadow)
		v.figures[i].Queue(&v.queue, v.lighting, v.Time())
	}
	v.queue.Draw(c)
}
