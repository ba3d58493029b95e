// Package teis paints the town of Teis: its skyline, houses and waterfront, and the game's logo.
package teis

import (
	"slices"

	"threeroads/internal/art/paint"
)

// Paint adds the page's painted sprites to its source sprites.
func Paint(p *paint.Page) {
	paintSky(p)
	paintEstuary(p)
	paintHill(p)
	paintHouses(p)
	paintGardens(p)
	paintStreet(p)
	paintWater(p)
	paintLogo(p)
	for _, name := range []string{"lamp", "bus", "boat"} {
		addGlass(p, name)
	}
}

// addGlass adds NAME_glass: a sprite's lit panes alone, to be drawn over it at full brightness.
func addGlass(p *paint.Page, name string) {
	glass := p.Sprite(name)
	glass.Mask(func(x, y int) bool {
		c := glass.At(x, y).NRGBA()
		return slices.ContainsFunc(paint.Ramp("zyo"), func(lit paint.Color) bool { return lit.NRGBA() == c })
	})
	p.Add(name+"_glass", glass)
}
