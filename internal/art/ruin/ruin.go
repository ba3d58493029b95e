// Package ruin paints the Lost Templar's three settings: the abbey at dusk, the
// catacombs under it and the ramparts in a storm.
package ruin

import "threeroads/internal/art/paint"

// The size of the screen, which skies fill and strips reach the foot of.
const screenW, screenH = 480, 270

// Paint adds the page's painted sprites to its source sprites.
func Paint(p *paint.Page) {
	paintAbbey(p)
	paintCatacombs(p)
	paintRamparts(p)
	p.Terrain = []string{"abbey_course0_0", "abbey_ledge", "spikes", "abbey_shaft", "abbey_wall_0"}
}

// rowsFrom drops the empty rows above top, so that a strip can be painted in screen coordinates.
func rowsFrom(l *paint.Layer, top int) *paint.Layer { return l.Crop(0, top, l.W, l.H-top) }
