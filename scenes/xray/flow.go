package xray

import (
	"image"

	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/systems"
)

// arrowReach is how far an arrow's tip and tail are from the centre of its cell, in pixels.
const arrowReach = 5

// drawFlow draws an arrow in each cell from which a crowd has a way to go.
func drawFlow(c *gfx.Canvas, w *systems.World, screen fixed.Box) {
	if w.Flow == nil {
		return
	}
	for cell := range systems.CellsUnder(screen) {
		centre := systems.CellBox(cell).Centre()
		if !w.Grid.Bounds().Contains(centre) || !w.Flow.Reaches(cell) {
			continue
		}
		if way := w.Flow.Way(cell); way.X != 0 || way.Y != 0 {
			reach := fixed.V(int(way.X), int(way.Y)).WithLen(fixed.Int(arrowReach))
			drawArrow(c, point(centre), point(reach))
		}
	}
}

func drawArrow(c *gfx.Canvas, centre, reach image.Point) {
	tip, across := centre.Add(reach), image.Pt(-reach.Y, reach.X)
	c.Line(centre.Sub(reach), tip, routeColour, gfx.Over)
	c.Line(tip, tip.Sub(reach.Add(across).Div(2)), routeColour, gfx.Over)
	c.Line(tip, tip.Sub(reach.Sub(across).Div(2)), routeColour, gfx.Over)
}
