// Package autotile turns a grid of terrain into stacked sprites, by rules that
// are data. docs/levels.md describes the rules.
package autotile

import (
	"image"
	"slices"

	"threeroads/internal/scenery"
)

// Terrain is a place in the list of names given to Load, counted from 1.
type Terrain int

// Empty is the terrain of a cell with no tile.
const Empty Terrain = 0

// Grid is one layer of terrain.
type Grid struct {
	Width, Height int // cells
	CellSize      int // pixels
	Wraps         bool
	At            func(x, y int) Terrain // asked only about cells inside the grid
}

// Len returns the number of rules. A piece's Order is the index of its rule.
func (r *Rules) Len() int { return len(r.rules) }

// Reach returns how far the rules look, in cells: changing a cell changes only
// the pieces of cells within that distance.
func (r *Rules) Reach() int { return r.reach }

// Sprites returns the name of every sprite that the rules can place.
func (r *Rules) Sprites() (names []string) {
	for _, rule := range r.rules {
		for _, variant := range rule.Variants {
			if variant.Sprite != "" {
				names = append(names, variant.Sprite)
			}
		}
	}
	return names
}

// Apply appends the pieces of the cells in region, cell by cell. Sorted stably
// by Order they are in drawing order. The cost depends on the region alone.
func (r *Rules) Apply(pieces []scenery.Piece, grid Grid, region image.Rectangle) []scenery.Piece {
	region = region.Intersect(image.Rect(0, 0, grid.Width, grid.Height))
	var room [256]bool                                            // on the stack, and enough for any shipped tileset
	matched := slices.Grow(room[:0], len(r.rules))[:len(r.rules)] // by group, in the cell at hand
	for y := region.Min.Y; y < region.Max.Y; y++ {
		for x := region.Min.X; x < region.Max.X; x++ {
			clear(matched)
			cell := image.Pt(x, y)
			for _, rule := range r.byTerrain[grid.At(x, y)] {
				if matched[rule.group] || !r.matches(rule, grid, cell) {
					continue
				}
				matched[rule.group] = true
				pieces = rule.appendPiece(pieces, cell.Mul(grid.CellSize), grid.CellSize)
			}
		}
	}
	return pieces
}

func (r *Rules) matches(rule *rule, grid Grid, cell image.Point) bool {
	if cell.X%rule.Every[0] != rule.Phase[0] || cell.Y%rule.Every[1] != rule.Phase[1] {
		return false
	}
	for _, condition := range rule.conditions {
		if !condition.allowed[r.terrainAt(grid, cell.Add(condition.offset))] {
			return false
		}
	}
	return true
}

func (r *Rules) terrainAt(grid Grid, cell image.Point) Terrain {
	if grid.Wraps {
		cell.X = (cell.X%grid.Width + grid.Width) % grid.Width
	}
	nearest := image.Pt(min(max(cell.X, 0), grid.Width-1), min(max(cell.Y, 0), grid.Height-1))
	if nearest != cell && r.outside != nil {
		return *r.outside
	}
	return grid.At(nearest.X, nearest.Y)
}

func (r *rule) appendPiece(pieces []scenery.Piece, corner image.Point, cellSize int) []scenery.Piece {
	piece, drawn := r.Place(corner, r.Salt, false)
	if !drawn {
		return pieces
	}
	piece.TopLeft, piece.Feet, piece.Order = true, corner.Add(image.Pt(cellSize/2, cellSize)), r.index
	return append(pieces, piece)
}
