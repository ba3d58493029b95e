package platformer

import (
	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

// veilTicks is how long the screen takes to darken before a return, and to clear after.
const veilTicks = 10

// followVeil hides the camera's cut to a checkpoint. While anyone plays on, there is none.
func (x *extras) followVeil(f *view.Frame) {
	leaving, playing := false, false
	for knight := range f.Game.World.Actors(systems.LivingPlayers) {
		playing = playing || !knight.Respawn().Fallen
		leaving = leaving || knight.State() == platformer.Fallen && knight.Status().Timer <= veilTicks
	}
	switch {
	case leaving && !playing:
		x.veil = min(veilTicks, x.veil+1)
	case len(components.Returned.Read(f.ECS())) == f.Game.Players():
		x.veil = veilTicks
	default:
		x.veil = max(0, x.veil-1)
	}
}

func (x *extras) drawVeil(f *view.Frame) {
	if x.veil > 0 {
		f.Canvas.Fill(gfx.Screen(), gfx.RGB(0x0d0b1a).Alpha(float64(x.veil)/veilTicks))
	}
}
