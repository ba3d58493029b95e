package platformer

import (
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/level"
	"threeroads/scenes/view"
	"threeroads/systems/platformer"
)

const (
	chainDrop = 4 // pixels from a platform's top to its middle
	ringRows  = 5 // of the chain's sprite, above its flat link
	// roundRoute is the number of points past which a route is a curve, and has no corners to hang a pulley on.
	roundRoute = 8
)

// DrawFloor strings a chain along each moving platform's route, so that the player sees where it will go.
func (x *extras) DrawFloor(f *view.Frame) {
	for ferry := range f.Game.World.Actors(platformer.Ferries) {
		route := ferry.Object().Route
		for i, from := range route {
			if i+1 < len(route) || ferry.Object().Loops {
				x.drawChain(f.Canvas, onChain(from), onChain(route[(i+1)%len(route)]))
			}
		}
		if len(route) <= roundRoute {
			for _, corner := range route {
				drawCentred(f.Canvas, x.pulley, onChain(corner).Pixel(), gfx.Style{})
			}
		}
	}
}

func onChain(p level.Point) camera.Vec {
	return camera.Vec{X: float64(p.X), Y: float64(p.Y + chainDrop)}
}

func (x *extras) drawChain(c *gfx.Canvas, start, end camera.Vec) {
	across, down := math.Abs(end.X-start.X), math.Abs(end.Y-start.Y)
	var style gfx.Style
	if across > down {
		style.Turns = 1
	}
	link, pitch := *x.chain, x.chain.Size.Y
	if across > 0 && down > 0 { // whole links cannot lean, and would not meet on a slope
		link, pitch = x.chain.Part(gfx.Box(0, 0, x.chain.Size.X, ringRows)), ringRows-1
	}
	links := math.Ceil(math.Hypot(across, down) / float64(pitch))
	for i := 0.5; i < links; i++ {
		drawCentred(c, &link, start.Toward(end, i/links).Pixel(), style)
	}
}

func drawCentred(c *gfx.Canvas, sprite *gfx.Sprite, at image.Point, style gfx.Style) {
	size := style.Size(sprite)
	if corner := at.Sub(size.Div(2)); c.Visible().Overlaps(image.Rectangle{Min: corner, Max: corner.Add(size)}) {
		c.Draw(sprite, corner, style)
	}
}
