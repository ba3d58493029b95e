package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/systems"
)

const left, right, up, down = command.Left, command.Right, command.Up, command.Down

// side is one of the four ways to face, and the button for it.
type side struct {
	nav.Point
	button command.Command
}

var sides = [...]side{{nav.Point{Y: -1}, up}, {nav.Point{X: 1}, right}, {nav.Point{Y: 1}, down}, {nav.Point{X: -1}, left}}

func (s side) from(cell nav.Point) nav.Point   { return nav.Point{X: cell.X + s.X, Y: cell.Y + s.Y} }
func (s side) before(cell nav.Point) nav.Point { return nav.Point{X: cell.X - s.X, Y: cell.Y - s.Y} }

// errand is a cell to go to, and what to do there.
type errand struct {
	cell   nav.Point
	lean   side       // on a lock, a chest or a block; zero for none
	use    bool       // Interact opens it
	touch  fixed.Box  // what to walk into; zero for none
	quarry ecs.Entity // what to strike, wherever it goes; zero for none

	blocks uint64 // where the blocks must be for this to be the next errand
	grid   *nav.Grid
	fields map[nav.Point]nav.Field // to its cell, or to each that its quarry has been in
}

// distance falls as a hero nears the cell, and goes on falling as they lean.
func (e *errand) distance(hero systems.Actor) int {
	w, at := hero.World, hero.Centre()
	if w.ECS.Alive(e.quarry) {
		quarry := w.Actor(e.quarry)
		return e.way(w, at) + quarry.Health().Now*foeHealthCost
	}
	if systems.CellAt(at) != e.cell {
		return e.way(w, at)
	}
	if e.touch != (fixed.Box{}) {
		return min(e.touch.Centre().Sub(at).Len().Floor(), 4*systems.Tile.Floor()) - 4*systems.Tile.Floor()
	}
	// A hero who is off the middle slides round what they should be leaning on.
	ahead, off := fixed.V(e.lean.X, e.lean.Y), at.Sub(systems.CellBox(e.cell).Centre())
	distance := off.Sub(ahead.Scale(off.Dot(ahead))).Len().Floor() - off.Dot(ahead).Floor()
	if *hero.Facing() == ahead {
		distance -= min(components.Hero.Get(w.ECS, hero.Entity).Leaning, 2*Hold)
	}
	return distance
}

// way is the length of the walk from a point.
func (e *errand) way(w *systems.World, from fixed.Vec) int {
	cell := e.cell
	if w.ECS.Alive(e.quarry) {
		cell = systems.CellAt(w.Actor(e.quarry).Centre())
	}
	return e.wayTo(cell, from)
}

func (e *errand) wayTo(cell nav.Point, from fixed.Vec) int {
	field, known := e.fields[cell]
	if !known {
		field = nav.NewField(e.grid, cell)
		e.fields[cell] = field
	}
	// Going through whichever neighbouring cell is best makes it fall smoothly within a cell too.
	best, here := lostCost, systems.CellAt(from)
	for _, p := range [...]nav.Point{here, sides[0].from(here), sides[1].from(here), sides[2].from(here), sides[3].from(here)} {
		if cost, ok := field.Cost(p); ok {
			best = min(best, cost*level.TileSize/nav.Straight+systems.CellBox(p).Centre().Sub(from).Len().Floor())
		}
	}
	return best
}
