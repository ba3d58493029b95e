package horde

import (
	"threeroads/scenes/view"
	"threeroads/systems/horde"
)

// Asking reports whether an upgrade is on offer.
func (x *extras) Asking(f *view.Frame) bool { return horde.Choosing(f.Game.World) }
