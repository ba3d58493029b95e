package view

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/stats"
)

// Danger has the thicker outline, so that it is not told by its colour alone.
func safeOutline() gfx.Outline   { return gfx.Outline{Color: gfx.White(), Width: 1} }
func dangerOutline() gfx.Outline { return gfx.Outline{Color: gfx.RGB(0xffb000), Width: 2} }

// outlineOf marks players, whatever they can pick up, and whatever can hurt them.
func (v *View) outlineOf(e ecs.Entity) gfx.Outline {
	w := v.ECS()
	switch row := v.Game.World.Stats.Row(*components.Kind.Get(w, e)); {
	case components.Dead.Has(w, e):
	case row.Team == stats.Foes || row.Team == stats.Nature && row.Touch.Damage > 0:
		return dangerOutline()
	case components.Player.Has(w, e) || components.Pickup.Has(w, e):
		return safeOutline()
	}
	return gfx.Outline{}
}

// outlineGround traces where open cells meet walls, ledges and hazards.
func (v *View) outlineGround() {
	grid, seen := v.Game.World.Grid, v.Canvas.Visible()
	for y := max(0, seen.Min.Y/level.TileSize); y <= seen.Max.Y/level.TileSize; y++ {
		for x := max(0, seen.Min.X/level.TileSize); x <= seen.Max.X/level.TileSize; x++ {
			cell := grid.At(nav.Point{X: x, Y: y})
			if cell == level.Open || cell == level.Safe {
				continue
			}
			for _, side := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
				beside := grid.At(nav.Point{X: x + side.X, Y: y + side.Y})
				if open := beside == level.Open || beside == level.Safe; open && (cell != level.Ledge || side.Y < 0) {
					v.outlineSide(gfx.Box(x*level.TileSize, y*level.TileSize, level.TileSize, level.TileSize), side, cell)
				}
			}
		}
	}
}

// outlineSide backs its line with black, to show against light and dark alike.
func (v *View) outlineSide(box image.Rectangle, side image.Point, cell level.Cell) {
	outline := safeOutline()
	if cell == level.Spikes || cell == level.Pit {
		outline = dangerOutline()
	}
	band := func(width int) image.Rectangle { return box.Intersect(box.Add(side.Mul(level.TileSize - width))) }
	v.Canvas.Fill(band(outline.Width+1), gfx.RGB(0))
	v.Canvas.Fill(band(outline.Width), outline.Color)
}
