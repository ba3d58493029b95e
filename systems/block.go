package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
)

var blockers = ecs.NewQuery(components.Blocker)

// Block stamps pots and shut gates on the grid. It starts from the level's own
// cells each tick, which is why a restored world needs no grid of its own.
func Block(w *World) {
	g := w.Grid
	for _, p := range g.stamped {
		g.cells[g.index(p)] = w.Level.Cells[g.index(p)]
	}
	g.lifted, g.stamped = g.stamped, g.lifted[:0]
	for a := range w.Actors(blockers) {
		// Something small fills just the cell that its centre is in, wherever
		// in that cell it was put.
		area, cell := a.Box(), level.Low
		if size := area.Max.Sub(area.Min); size.X < Tile && size.Y < Tile {
			area = CellBox(CellAt(area.Centre()))
		}
		if components.Blocker.Get(w.ECS, a.Entity).Tall {
			cell = level.Solid
		}
		for p := range CellsUnder(area) {
			if g.Bounds().Overlaps(CellBox(p)) && g.At(p) != level.Solid {
				g.set(p, cell)
				g.stamped = append(g.stamped, p)
			}
		}
	}
	// Only now are the paths told, so that a pot which has not moved costs them nothing.
	for _, p := range g.lifted {
		g.set(p, g.cells[g.index(p)])
	}
}
