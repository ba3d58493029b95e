package view

import (
	"image"
	"slices"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/gfx/text"
	"threeroads/internal/look"
	"threeroads/scenes/view/actor"
)

// Ghost is a player of another run, drawn in the costume of this run's.
type Ghost struct {
	Name     string
	From, To image.Point // its feet, before the latest tick and after
	State    string
	Age      int // ticks in that state
	Facing   look.Facing
	Left     bool
}

func (g *Ghost) feet(fraction float64) image.Point {
	vec := func(p image.Point) camera.Vec { return camera.Vec{X: float64(p.X), Y: float64(p.Y)} }
	return vec(g.From).Toward(vec(g.To), fraction).Pixel()
}

// queueGhosts comes before the actors are queued, so that a ghost never hides a player.
func (v *View) queueGhosts() {
	for i := range v.Ghosts {
		g, k := &v.Ghosts[i], &v.kinds[*components.Kind.Get(v.ECS(), players.First(v.ECS()))]
		f := actor.Figure{Costume: k.costume, State: g.State, Age: g.Age, Feet: g.feet(v.Fraction), Facing: g.Facing, Left: g.Left, Ghost: true}
		f.Walked = f.Feet.X
		if !slices.Contains(k.states, f.State) { // it was recorded under other rules
			f.State = k.states[0]
		}
		if f.Dress() {
			f.Queue(&v.queue, v.lighting, v.Time())
		}
	}
}

// nameGhosts writes each name over its ghost, or at the edge of the screen that it is beyond.
// A name fades as its ghost nears the player, where it would be in the way.
func (v *View) nameGhosts() {
	const near, fade, lift, top, margin = 32, 12, 16, 52, 4 // pixels; top is below the HUD
	font, seen := v.HUD.Display, v.Canvas.Visible()
	for i := range v.Ghosts {
		g, player := &v.Ghosts[i], players.First(v.ECS())
		feet, half := g.feet(v.Fraction), font.Width(g.Name)/2+margin
		apart := feet.Sub(v.Feet(player))
		opacity := float64(max(apart.X, -apart.X, apart.Y, -apart.Y)-near) / fade
		at := image.Pt(
			min(max(feet.X, seen.Min.X+half), seen.Max.X-half),
			min(max(feet.Y-components.Size.Get(v.ECS(), player).Y.Round()-lift, seen.Min.Y+top), seen.Max.Y-font.Height-margin))
		if opacity > 0 {
			font.Draw(v.Canvas, g.Name, at, text.Style{Color: actor.GhostColor().Alpha(opacity), Edge: gfx.RGB(0x1b1a33).Alpha(opacity), Align: text.Centre})
		}
	}
}
