package view

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/scenes/view/decor"
	"threeroads/scenes/view/setting"
)

// workLight is the ambient light that a sketch's is mixed with, so that a dark level can be worked on.
var workLight = gfx.RGB(0x808080)

// Sketch shows a level that is being edited as the game would, but with no game, no weather and more light.
type Sketch struct {
	view       View
	near, bare *setting.Setting // with the sky's strips, and without
}

// Sketch returns a sketch of a level.Kit's Draft. One whose look cannot be read has a plain sky.
func (s *Stage) Sketch(draft *level.Level) (*Sketch, error) {
	spec, err := s.Looks.Setting(draft.Look)
	if err == nil && len(spec.Stages) > 0 {
		spec, err = s.Looks.Setting(spec.Stages[0].Setting)
	}
	if err != nil {
		spec = look.Setting{Ambient: workLight}
	}
	spec.Ambient, spec.Weather = spec.Ambient.Mix(workLight, 0.6), nil
	k := &Sketch{view: View{Frame: Frame{Stage: s}, level: draft, extras: Basic{}}}
	if k.near, err = setting.New(spec, s.Sprites, &s.particles); err != nil {
		return nil, err
	}
	spec.Strips, spec.Sky = nil, gfx.RGB(0x2b2d4d)
	if k.bare, err = setting.New(spec, s.Sprites, &s.particles); err != nil {
		return nil, err
	}
	if k.view.decor, err = decor.New(draft, s.Sprites, &s.particles); err != nil {
		return nil, err
	}
	k.Retile()
	return k, nil
}

// Retile takes in a change to the map's tiles.
func (k *Sketch) Retile() { k.view.decor.Retile() }

// Cover readies a part of the map, in pixels, which may be many screens.
func (k *Sketch) Cover(part image.Rectangle) {
	_ = k.view.decor.Cover(part) // as in View.Draw
}

// Draw covers the screen with the map from a corner. Skies would not join up from one screen to the next, so they can be left out.
func (k *Sketch) Draw(corner image.Point, ticks int, skies bool) {
	v, in := &k.view, k.bare
	if skies {
		in = k.near
	}
	v.Canvas.Corner, v.Ticks = corner, ticks
	v.drawIn(in)
	v.Canvas.Corner = image.Point{}
}
