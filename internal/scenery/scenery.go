// Package scenery describes what a level looks like: sprites by name, lights
// and emitters, each at its place in map pixels. It draws nothing.
package scenery

import (
	"image"
	"image/color"
)

// Scenery is everything to draw in a part of a level.
type Scenery struct {
	Pieces   []Piece // within a layer, first drawn first
	Shadows  []Shadow
	Lights   []Lamp // added to the light layer
	Halos    []Lamp // added to the picture
	Emitters []Emitter
}

// Piece is one sprite or animation, placed.
type Piece struct {
	Sprite string // an animation's name if Ticks is not zero
	Ticks  int    // how long each frame shows
	Phase  int    // the frame shown is (tick/Ticks + Phase) modulo the frame count

	At      image.Point // the sprite's bottom centre, or its top left if TopLeft
	TopLeft bool
	Feet    image.Point // what Sorted sorts by and takes its tint from

	Layer Layer
	Flip  bool
	Alpha float32
	// Order merges pieces of separately built regions: within a layer, lower draws first.
	Order int
}

// Shadow is a contact shadow: a dark oval on the ground.
type Shadow struct {
	At     image.Point
	Radius int // half its width
}

// Lamp is a stepped oval of light.
type Lamp struct {
	At       image.Point
	Color    color.RGBA
	Radius   int
	Squash   float32 // height over width
	Strength float32
	Flicker  float32 // the share of Strength that wavers
}

// Emitter is a place that gives off the named particles.
type Emitter struct {
	Name string
	At   image.Point
}
