package tower

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"threeroads/internal/grid"
	"threeroads/internal/level"
)

// Props that the generator places by rules of its own.
const (
	torch, candles  = "tower_torch", "tower_candles"
	rubble, cobweb  = "tower_rubble", "tower_cobweb"
	lightReach      = 6  // cells: no wall is farther than this from a light, but on a dark floor
	cellsForAGroup  = 48 // of a room's area, for each group against its walls
	cellsForLitter  = 12 // the same, for each try at some litter
	landmarkReach   = 3  // cells round the middle of a room that are kept swept
	cellsForFlotsam = 6  // of water, for each thing afloat
)

// dressing is a table of tower/dressing.toml, which describes its keys.
type dressing struct {
	Hangings, Litter, Lights, Afloat []string
	Groups                           [][]string
}

func (t *Tower) checkDressing(d *dressing) error {
	if min(len(d.Hangings), len(d.Litter), len(d.Lights), len(d.Afloat), len(d.Groups)) == 0 {
		return errors.New("it needs hangings, groups, litter, lights and afloat")
	}
	for _, class := range slices.Concat(d.Hangings, d.Litter, d.Lights, d.Afloat) {
		if kind := t.props[class]; kind == nil || kind.Blocks != [2]int{} {
			return fmt.Errorf("%q is not a prop that blocks nothing", class)
		}
	}
	for _, class := range slices.Concat(d.Groups...) {
		if kind := t.props[class]; class != potClass && (kind == nil || max(kind.Blocks[0], kind.Blocks[1]) > footing) {
			return fmt.Errorf("%q is not a pot, nor a prop that fits one cell", class)
		}
	}
	return nil
}

// dress adds to a room what no two copies of its template share.
func (b *builder) dress(r *room) {
	b.dressWalls(r)
	var byWall []image.Point
	for cell := range grid.Cells(r.area) {
		if here := b.patchAt(cell); here == (patch{ground: water}) && !b.taken[b.index(cell)] && b.random.Below(cellsForFlotsam) == 0 {
			b.scatter(r, pick(&b.random, b.style(r).Afloat), cell)
		} else if b.isBare(cell) && b.wallBeside(cell) != (image.Point{}) {
			byWall = append(byWall, cell)
		}
	}
	shuffle(&b.random, byWall)
	area := r.size.X * r.size.Y
	for groups, i := area/cellsForAGroup, 0; groups > 0 && i < len(byWall); i++ {
		if b.lineUp(r, pick(&b.random, b.style(r).Groups), byWall[i]) {
			groups--
		}
	}
	landmark := around(r.area.Min.Add(r.size.Div(2)), landmarkReach)
	for range area / cellsForLitter {
		cell := r.area.Min.Add(image.Pt(b.random.Below(r.size.X), b.random.Below(r.size.Y)))
		if b.isBare(cell) && !cell.In(landmark) && b.wallBeside(cell) == (image.Point{}) {
			b.scatter(r, pick(&b.random, b.style(r).Litter), cell)
		}
	}
	for _, cell := range byWall {
		if !b.dark && b.isBare(cell) && !slices.ContainsFunc(r.lights, func(light image.Point) bool { return grid.Steps(light, cell) <= lightReach }) {
			b.scatter(r, pick(&b.random, b.style(r).Lights), cell)
		}
	}
}

// style is the room's own dressing or, one time in three, the floor's.
func (b *builder) style(r *room) *dressing {
	if b.random.Below(3) == 0 {
		return b.dressings[b.look.Name]
	}
	return b.dressings[r.Dress]
}

// dressWalls fills each bare stretch of wall face with hangings and torches by turns.
func (b *builder) dressWalls(r *room) {
	const headroom = 3 // cells of face
	isFace := func(cell image.Point) bool {
		for up := range headroom {
			if b.patchAt(cell.Sub(image.Pt(0, up))).ground != wall {
				return false
			}
		}
		return !b.patchAt(cell.Add(south)).isWall() && !b.taken[b.index(cell)]
	}
	last := ""
	for cell := range grid.Cells(r.area) {
		if !isFace(cell) {
			continue
		}
		if b.patchAt(cell.Add(south).Add(west)).isWall() && b.random.Below(2) == 0 {
			b.addProp(r, cobweb, level.Point{X: cell.X * level.TileSize, Y: (cell.Y + 1) * level.TileSize})
		}
		if !isFace(cell.Add(west)) || !isFace(cell.Add(east)) {
			continue
		}
		class := pick(&b.random, b.style(r).Hangings)
		if class == last || last != torch && b.random.Below(2) == 0 {
			class = torch
		}
		if b.blocked[b.index(cell.Add(south))] || class == torch && b.dark {
			continue
		}
		b.hang(r, class, cell, 1)
		last = class
	}
}

// isBare reports whether a cell is plain floor with nothing on it.
func (b *builder) isBare(cell image.Point) bool {
	here := b.patchAt(cell)
	return here.isFirm() && here.over == noTerrain && here.ground != sanctuary && here.ground != falseWall && !b.taken[b.index(cell)]
}

// wallBeside is the side on which a cell has a wall, or zero.
func (b *builder) wallBeside(cell image.Point) image.Point {
	for _, side := range sides {
		if b.patchAt(cell.Add(side)).ground == wall {
			return side
		}
	}
	return image.Point{}
}

// lineUp stands a group along a wall, as far as it fits, and reports whether any did.
func (b *builder) lineUp(r *room, group []string, at image.Point) bool {
	side := b.wallBeside(at)
	for i, class := range group {
		if !b.isBare(at) || b.reserved[b.index(at)] || b.patchAt(at.Add(side)).ground != wall || !b.canSpare(at) ||
			!b.Walkable(at.Sub(side)) || !b.Walkable(at.Sub(side.Mul(2))) {
			return i > 0
		}
		if class == potClass {
			b.addObject(r, thing{class: class}, at)
		} else {
			b.stand(r, class, at, 1)
		}
		at = at.Add(image.Pt(side.Y, side.X))
	}
	return true
}

var ring = [...]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// canSpare reports whether the walkable cells round one are a single run, so
// that blocking it cuts no way.
func (b *builder) canSpare(cell image.Point) bool {
	runs := 0
	for i, step := range ring {
		if b.Walkable(cell.Add(step)) && !b.Walkable(cell.Add(ring[(i+1)%len(ring)])) {
			runs++
		}
	}
	return runs <= 1
}

// scatter drops a prop a little off the middle of a cell, which hides the grid.
func (b *builder) scatter(r *room, class string, cell image.Point) {
	feet := feetOf(cell, 1)
	feet.X, feet.Y = feet.X+b.random.Between(-3, 3), feet.Y-b.random.Below(4)
	b.addProp(r, class, feet)
	b.taken[b.index(cell)] = true
}
