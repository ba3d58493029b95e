// Package view turns a running game into pictures, and into cues for sound
// and rumble, as resources/looks describes. It only ever reads the game.
package view

import (
	"threeroads/internal/atlas"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/gfx/text"
	"threeroads/internal/lang"
	"threeroads/internal/look"
	"threeroads/internal/platform"
	"threeroads/resources"
	"threeroads/scenes/view/hud"
)

// Stage is what all views share. Make one for the window.
type Stage struct {
	Canvas  *gfx.Canvas
	Sprites *gfx.Sprites
	HUD     *hud.Kit
	Words   *lang.Catalog
	Looks   look.Library
	Comfort Comfort // change it with SetComfort

	glows     light.Glows
	lighting  *light.Layer
	particles particle.Kinds
	incoming  gfx.Target // where a setting that is fading in is drawn
}

// LoadStage returns a stage with the shipped art and fonts. The graphics may be nil, as for [gfx.NewCanvas].
func LoadStage(graphics platform.Graphics, words *lang.Catalog) (*Stage, error) {
	canvas, err := gfx.NewCanvas(graphics)
	if err != nil {
		return nil, err
	}
	index, err := atlas.Load(resources.Atlas)
	if err != nil {
		return nil, err
	}
	sprites := gfx.NewSprites(canvas, index)
	display, body, err := text.LoadFonts(index, sprites)
	if err != nil {
		return nil, err
	}
	return NewStage(canvas, sprites, display, body, words)
}

// NewStage returns a stage that draws the shipped looks.
func NewStage(canvas *gfx.Canvas, sprites *gfx.Sprites, display, body *text.Font, words *lang.Catalog) (*Stage, error) {
	s := &Stage{Canvas: canvas, Sprites: sprites, Words: words, Looks: look.Library{Files: resources.Looks}}
	s.Comfort = Comfort{Shake: 1, Flashes: 1}
	var err error
	if s.HUD, err = hud.NewKit(canvas, sprites, display, body); err != nil {
		return nil, err
	}
	if s.glows, err = light.LoadGlows(sprites); err != nil {
		return nil, err
	}
	if s.lighting, err = light.NewLayer(canvas, s.glows); err != nil {
		return nil, err
	}
	if s.incoming, err = canvas.NewTarget(); err != nil {
		return nil, err
	}
	s.particles = particle.Kinds{Sprites: sprites, Glows: s.glows}
	s.particles.Specs, err = s.Looks.Particles()
	return s, err
}
