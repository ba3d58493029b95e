package systems

import (
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
)

// Obstacles is a set of the kinds of cell that stop something.
type Obstacles uint8

// What stops each way of travelling.
const (
	StopsFlight  Obstacles = 1<<level.Solid | 1<<level.Safe // and sight
	StopsWalking Obstacles = 1<<level.Solid | 1<<level.Low
	StopsFalling           = StopsWalking | 1<<level.Ledge
	StopsWary              = StopsWalking | 1<<level.Spikes | 1<<level.Pit | 1<<level.Safe // what an enemy keeps off
)

// Stops reports whether the cell is in the set.
func (o Obstacles) Stops(cell level.Cell) bool { return o&(1<<cell) != 0 }

// SweepX returns how far a box gets of a sideways move. Every column on the way
// is tested, so no speed is too great. Cells that the box is already in do not
// stop it, so nothing is ever held fast.
func (g *Grid) SweepX(box fixed.Box, move fixed.Num, obstacles Obstacles) fixed.Num {
	return g.sweep(box, move, obstacles, false)
}

// SweepY is SweepX for a move up or down.
func (g *Grid) SweepY(box fixed.Box, move fixed.Num, obstacles Obstacles) fixed.Num {
	mirrored := fixed.Box{Min: fixed.Vec{X: box.Min.Y, Y: box.Min.X}, Max: fixed.Vec{X: box.Max.Y, Y: box.Max.X}}
	return g.sweep(mirrored, move, obstacles, true)
}

func (g *Grid) sweep(box fixed.Box, move fixed.Num, obstacles Obstacles, mirrored bool) fixed.Num {
	step, front := move.Sign(), box.Min.X
	if step > 0 {
		front = box.Max.X - 1
	}
	for column, last := cellOf(front), cellOf(front+move); column != last; {
		column += step
		for row := cellOf(box.Min.Y); row <= cellOf(box.Max.Y-1); row++ {
			p := nav.Point{X: column, Y: row}
			if mirrored {
				p.X, p.Y = p.Y, p.X
			}
			if !obstacles.Stops(g.At(p)) {
				continue
			}
			if step > 0 {
				return fixed.Num(column)*Tile - box.Max.X
			}
			return fixed.Num(column+1)*Tile - box.Min.X
		}
	}
	return move
}

// Clear reports whether a box can make a straight move, in any direction,
// without meeting an obstacle. With no move, it tests where the box stands.
func (g *Grid) Clear(box fixed.Box, move fixed.Vec, obstacles Obstacles) bool {
	for p := range CellsUnder(box.Swept(move)) {
		if obstacles.Stops(g.At(p)) && box.Meets(move, CellBox(p)) {
			return false
		}
	}
	return true
}

// InView reports whether no wall stands between two points.
func (g *Grid) InView(from, to fixed.Vec) bool {
	eye := fixed.Box{Min: from, Max: from.Add(fixed.Vec{X: 1, Y: 1})}
	return g.Clear(eye, to.Sub(from), StopsFlight)
}
