// Package decor draws a level's tiles and props. Only what is near the screen costs time.
package decor

import (
	"fmt"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/level"
	"threeroads/internal/scenery"
)

// emitterReach is how far from the screen, in pixels, an emitter is still drawn.
const emitterReach = 96

// Decor is a level's scenery with its names looked up.
type Decor struct {
	tiles         terrain
	props         layers
	own           pictures
	shadows       grid[scenery.Shadow]
	lights, halos grid[lamp]
	emitters      grid[emitter]
}

type lamp struct {
	light.Lamp
	at image.Point
}

type emitter struct {
	kind *particle.Kind
	at   image.Point
}

// New prepares a level's scenery. Call Cover before drawing it.
func New(lvl *level.Level, sprites *gfx.Sprites, particles *particle.Kinds) (*Decor, error) {
	dresser, err := lvl.Dresser()
	if err != nil {
		return nil, err
	}
	from, period := dresser.Props(), 0
	if lvl.Repeats {
		period = lvl.Width * level.TileSize
	}
	emitters := make([]emitter, len(from.Emitters))
	for i, e := range from.Emitters {
		kind, err := particles.Find(e.Name)
		if err != nil {
			return nil, fmt.Errorf("scenery at %v: %w", e.At, err)
		}
		emitters[i] = emitter{kind, e.At}
	}
	d := &Decor{
		tiles:    terrain{dresser: dresser, sprites: sprites, period: period, whole: image.Rect(0, 0, lvl.Width, lvl.Height)},
		shadows:  newGrid(from.Shadows, period, func(s *scenery.Shadow) image.Rectangle { return around(s.At, s.Radius) }),
		emitters: newGrid(emitters, period, func(e *emitter) image.Rectangle { return around(e.at, emitterReach) }),
		lights:   newLamps(from.Lights, period),
		halos:    newLamps(from.Halos, period),
	}
	if !d.tiles.atOnce() {
		if err := d.tiles.prepareToRoam(); err != nil {
			return nil, err
		}
	}
	if err := d.own.load(lvl, period, sprites); err != nil {
		return nil, err
	}
	return d, d.props.load(from.Pieces, period, sprites)
}

// Cover readies the tiles of a view. After an error, those that were ready before stay so.
func (d *Decor) Cover(view image.Rectangle) error { return d.tiles.cover(view) }

func newLamps(from []scenery.Lamp, period int) grid[lamp] {
	lamps := make([]lamp, len(from))
	for i, l := range from {
		lamps[i] = lamp{at: l.At, Lamp: light.Lamp{
			Color: gfx.Color(l.Color), Radius: l.Radius,
			Squash: float64(l.Squash), Strength: float64(l.Strength), Flicker: float64(l.Flicker),
		}}
	}
	// A lamp is gathered a little early, as it tints the feet of tall things that are only partly in view.
	return newGrid(lamps, period, func(l *lamp) image.Rectangle { return l.Shine(l.at, 0, 0).Box().Inset(-32) })
}

func around(centre image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: centre, Max: centre}.Inset(-reach)
}
