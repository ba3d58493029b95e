package dungeon

import (
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/systems"
)

const (
	irisTicks  = 44
	irisShut   = 56  // ticks, after which a floor that has been won shows again behind its results
	irisRadius = 300 // pixels, which clears the screen from wherever the camera keeps a hero
)

// drawIris closes the picture on a hero who is climbing the stairs.
func (x *extras) drawIris(f *view.Frame) {
	hero := systems.LivingPlayers.First(f.ECS())
	if !f.ECS().Alive(hero) || f.Game.World.Actor(hero).State() != "climb" {
		return
	}
	age := float64(f.Game.World.Actor(hero).Status().Age) + f.Fraction
	left := 1 - min(1, age/irisTicks)
	if f.Game.Over() {
		left = max(left, min(1, (age-irisShut)/irisTicks))
	}
	centre, radius, void := f.Feet(hero).Sub(x.corner).Sub(image.Pt(0, overhead/2)), irisRadius*left*left, gfx.RGB(0x0d0b1a)
	for y := range gfx.Height {
		rise := float64(y - centre.Y)
		half := int(math.Sqrt(max(0, radius*radius-rise*rise)))
		f.Canvas.Fill(image.Rect(0, y, max(0, centre.X-half), y+1), void)
		f.Canvas.Fill(image.Rect(min(gfx.Width, centre.X+half), y, gfx.Width, y+1), void)
	}
}
