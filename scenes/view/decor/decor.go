// Package decor draws a level's tiles and props. Only what is near the screen costs time.
package decor

import (
	"fmt"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/scenery"
)

// emitterReach is how far from the screen, in pixels, an emitter is still drawn.
const emitterReach = 96

// Decor is a level's scenery with its names looked up.
type Decor struct {
	pieces        [scenery.Front + 1]grid[piece]
	shadows       grid[scenery.Shadow]
	lights, halos grid[lamp]
	emitters      grid[emitter]
}

type piece struct {
	frames       gfx.Animation
	at, feet     image.Point // at is the bottom centre, unless topLeft
	ticks, phase int32
	fade         float32
	topLeft      bool
	flip         bool
}

type lamp struct {
	light.Lamp
	at image.Point
}

type emitter struct {
	kind *particle.Kind
	at   image.Point
}

// New prepares scenery that repeats every period pixels, or never if that is 0.
func New(from scenery.Scenery, period int, sprites *gfx.Sprites, particles *particle.Kinds) (*Decor, error) {
	var layers [scenery.Front + 1][]piece
	for _, p := range from.Pieces {
		frames, err := sprites.Animation(p.Sprite)
		if err != nil {
			return nil, fmt.Errorf("scenery at %v: %w", p.At, err)
		}
		layers[p.Layer] = append(layers[p.Layer], piece{
			frames: frames, at: p.At, feet: p.Feet, ticks: int32(p.Ticks), phase: int32(p.Phase % len(frames)),
			fade: 1 - p.Alpha, topLeft: p.TopLeft, flip: p.Flip,
		})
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
		shadows:  newGrid(from.Shadows, period, func(s *scenery.Shadow) image.Rectangle { return around(s.At, s.Radius) }),
		emitters: newGrid(emitters, period, func(e *emitter) image.Rectangle { return around(e.at, emitterReach) }),
		lights:   newLamps(from.Lights, period),
		halos:    newLamps(from.Halos, period),
	}
	for layer, pieces := range layers {
		d.pieces[layer] = newGrid(pieces, period, (*piece).box)
	}
	return d, nil
}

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

func (p *piece) corner(frame *gfx.Sprite) image.Point {
	if p.topLeft {
		return p.at
	}
	return gfx.Standing(p.at, frame.Size).Min
}

func (p *piece) box() image.Rectangle {
	var box image.Rectangle
	for _, frame := range p.frames {
		box = box.Union(image.Rectangle{Max: frame.Size}.Add(p.corner(frame)))
	}
	return box
}
