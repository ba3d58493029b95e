package dungeon

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/scenes/view"
	"threeroads/systems"
)

// A cell counts as explored if it is on the screen round a hero, and a short walk from them.
const (
	exploreAcross, exploreDown = 14, 8 // cells to each side
	exploreSteps               = exploreAcross + exploreDown
)

// explored is the cells that the heroes have been near. No rule depends on it, so it is the view's.
type explored struct {
	level  *level.Level
	width  int
	known  []bool
	bounds image.Rectangle // of what is known

	visited []int // by cell: the flood that last reached it
	flood   int
	reach   image.Rectangle // of the latest flood
	queue   []nav.Point
}

func (e *explored) reset() {
	clear(e.known)
	e.bounds = image.Rectangle{}
}

func (e *explored) has(p nav.Point) bool {
	return image.Point(p).In(e.bounds) && e.known[p.Y*e.width+p.X]
}

// spread floods out from a cell, up to and including walls and shut doors.
func (e *explored) spread(w *systems.World, from nav.Point) {
	lvl := w.Level
	if e.level != lvl { // the endless tower moves on from floor to floor
		e.level, e.bounds = lvl, image.Rectangle{}
		e.width, e.known, e.visited = lvl.Width, make([]bool, len(lvl.Cells)), make([]int, len(lvl.Cells))
		e.queue = make([]nav.Point, 0, (2*exploreAcross+1)*(2*exploreDown+1))
	}
	e.flood++
	e.reach = gfx.Box(from.X-exploreAcross, from.Y-exploreDown, 2*exploreAcross+1, 2*exploreDown+1).Intersect(gfx.Box(0, 0, lvl.Width, lvl.Height))
	e.queue = e.queue[:0]
	e.visit(w, from)
	for step, next := 0, 0; step < exploreSteps; step++ {
		for ring := len(e.queue); next < ring; next++ {
			for _, cell := range beside(e.queue[next]) {
				e.visit(w, cell)
			}
		}
	}
}

func beside(p nav.Point) [4]nav.Point {
	return [...]nav.Point{{X: p.X + 1, Y: p.Y}, {X: p.X - 1, Y: p.Y}, {X: p.X, Y: p.Y + 1}, {X: p.X, Y: p.Y - 1}}
}

func (e *explored) visit(w *systems.World, p nav.Point) {
	i := p.Y*e.width + p.X
	if !image.Point(p).In(e.reach) || e.visited[i] == e.flood {
		return
	}
	e.visited[i], e.known[i], e.bounds = e.flood, true, e.bounds.Union(gfx.Box(p.X, p.Y, 1, 1))
	if w.Grid.At(p) != level.Solid {
		e.queue = append(e.queue, p)
	}
}

// Recall puts back on the map what was explored before a save.
func (x *extras) Recall(f *view.Frame, from nav.Point) { x.explored.spread(f.Game.World, from) }
