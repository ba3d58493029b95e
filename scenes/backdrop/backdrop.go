// Package backdrop draws the living town behind the title screen and its menus.
// The picture is a function of time alone, so there is nothing to step.
package backdrop

import (
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/scenery"
	"threeroads/resources"
	"threeroads/scenes/view/decor"
	"threeroads/scenes/view/setting"
)

const (
	mapFile        = "backdrop/teis.tmx"
	travellersFile = "backdrop/travellers.toml"
)

// Backdrop is Teis at dusk, in the rain.
type Backdrop struct {
	canvas   *gfx.Canvas
	glows    light.Glows
	lighting *light.Layer
	queue    gfx.Queue

	setting    *setting.Setting
	decor      *decor.Decor
	travellers []traveller
}

// New prepares the shipped backdrop. Make one for the window: it holds render targets.
func New(canvas *gfx.Canvas, sprites *gfx.Sprites) (*Backdrop, error) {
	b := &Backdrop{canvas: canvas}
	var err error
	if b.glows, err = light.LoadGlows(sprites); err != nil {
		return nil, err
	}
	if b.lighting, err = light.NewLayer(canvas, b.glows); err != nil {
		return nil, err
	}
	if b.travellers, err = loadTravellers(resources.Backdrop, sprites); err != nil {
		return nil, err
	}
	return b, b.furnish(sprites)
}

// furnish reads the town's map, and looks up its setting and props.
func (b *Backdrop) furnish(sprites *gfx.Sprites) error {
	source, err := resources.Backdrop.ReadFile(mapFile)
	if err != nil {
		return err
	}
	town, err := level.Parse(mapFile, source)
	if err != nil {
		return err
	}
	looks := look.Library{Files: resources.Looks}
	particles := &particle.Kinds{Sprites: sprites, Glows: b.glows}
	if particles.Specs, err = looks.Particles(); err != nil {
		return err
	}
	spec, err := looks.Setting(town.Look)
	if err != nil {
		return err
	}
	if b.setting, err = setting.New(spec, sprites, particles); err != nil {
		return err
	}
	if b.decor, err = decor.New(town, sprites, particles); err != nil {
		return err
	}
	return b.decor.Cover(gfx.Screen())
}

// Draw covers the screen with the town as it is at a time, in ticks from 0.
func (b *Backdrop) Draw(time float64) {
	c, tick, now := b.canvas, int(time), setting.Moment{Time: time}
	b.lighting.Reset(b.setting.Ambient)
	b.decor.Shine(b.lighting, c.Visible(), time)
	for i := range b.travellers {
		b.travellers[i].shine(b.lighting, time)
	}

	c.Clear(b.setting.Sky)
	b.setting.DrawStrips(c, look.Sky, now, gfx.White())
	b.decor.Draw(c, scenery.Back, tick, gfx.Over)
	b.lighting.Draw(func() {
		b.setting.DrawStrips(c, look.Land, now, gfx.White())
		b.decor.Draw(c, scenery.Ground, tick, gfx.Over)
	}, func() {})
	b.decor.Draw(c, scenery.Top, tick, gfx.Over)
	b.setting.DrawWeather(c, true, now) // rings and ripples lie under whatever stands

	b.decor.DrawShadows(c, b.setting.Shadow)
	b.decor.Queue(&b.queue, c.Visible(), b.lighting, tick)
	for i := range b.travellers {
		b.travellers[i].stand(b, time)
	}
	b.queue.Draw(c)

	b.decor.DrawGlitter(c, b.glows, time)
	b.setting.DrawWeather(c, false, now)
}
