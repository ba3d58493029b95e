// Package ruin paints the Lost Templar's three settings, each on a page of its
// own: the abbey at dusk, the catacombs under it and the ramparts in a storm.
// Each has a second distance, on a smaller page, so that no two levels share a sky.
package ruin

import "threeroads/internal/art/paint"

// The size of the screen, which skies fill and strips reach the foot of.
const screenW, screenH = 480, 270

// rowsFrom drops the empty rows above top, so that a strip can be painted in screen coordinates.
func rowsFrom(l *paint.Layer, top int) *paint.Layer { return l.Crop(0, top, l.W, l.H-top) }
