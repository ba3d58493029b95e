package systems

import (
	"iter"
	"slices"

	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
)

// Tile is the side of a cell.
const Tile = level.TileSize * fixed.One

// tileBits is the shift that divides pixels by a tile.
const tileBits = 4

// Grid is the level's cells as they stand now, with blockers stamped on them.
type Grid struct {
	Paths *nav.Grid // where a walker can go

	level    *level.Level
	sideView bool
	cells    []level.Cell
	stamped  []nav.Point // the cells that differ from the level's
	lifted   []nav.Point // those that did a tick ago
}

func newGrid(lvl *level.Level, sideView bool) *Grid {
	open := make([]bool, len(lvl.Cells))
	for i, cell := range lvl.Cells {
		open[i] = walkable(cell)
	}
	return &Grid{Paths: nav.NewGridOf(lvl.Width, lvl.Height, open), level: lvl, sideView: sideView, cells: slices.Clone(lvl.Cells)}
}

func walkable(cell level.Cell) bool { return cell == level.Open || cell == level.Ledge }

func (g *Grid) index(p nav.Point) int { return p.Y*g.level.Width + p.X }

func (g *Grid) set(p nav.Point, cell level.Cell) {
	g.cells[g.index(p)] = cell
	g.Paths.Set(p, walkable(cell))
}

// At returns any cell, on the map or off it. The map is walled in, except that
// in a side view its top row goes up for ever and there is nothing below.
func (g *Grid) At(p nav.Point) level.Cell {
	width, height := g.level.Width, g.level.Height
	if uint(p.X) >= uint(width) {
		if !g.level.Repeats {
			return level.Solid
		}
		p.X = (p.X%width + width) % width
	}
	switch {
	case uint(p.Y) < uint(height):
		return g.cells[p.Y*width+p.X]
	case !g.sideView || p.Y < 0 && g.cells[p.X] == level.Solid:
		return level.Solid
	}
	return level.Open
}

// Bounds is the map's extent.
func (g *Grid) Bounds() fixed.Box {
	return fixed.Box{Max: fixed.V(g.level.Width*level.TileSize, g.level.Height*level.TileSize)}
}

// CellAt is the cell that holds a point.
func CellAt(p fixed.Vec) nav.Point { return nav.Point{X: cellOf(p.X), Y: cellOf(p.Y)} }

// cellOf rounds down for negative numbers too, which a division would not.
func cellOf(n fixed.Num) int { return n.Floor() >> tileBits }

// CellBox is a cell's extent.
func CellBox(p nav.Point) fixed.Box {
	corner := fixed.V(p.X*level.TileSize, p.Y*level.TileSize)
	return fixed.Box{Min: corner, Max: corner.Add(fixed.Vec{X: Tile, Y: Tile})}
}

// CellsUnder visits the cells that a box overlaps.
func CellsUnder(box fixed.Box) iter.Seq[nav.Point] {
	return func(yield func(nav.Point) bool) {
		for y := cellOf(box.Min.Y); y <= cellOf(box.Max.Y-1); y++ {
			for x := cellOf(box.Min.X); x <= cellOf(box.Max.X-1); x++ {
				if !yield(nav.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
