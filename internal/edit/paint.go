package edit

import (
	"image"
	"slices"

	"threeroads/internal/grid"
	"threeroads/internal/tiled"
)

// swatch is a cell of a layer, and the tile that it does not hold at present.
type swatch struct {
	index int32
	tile  tiled.GID
}

// paint lets a tool put tiles on a layer, each cell at most once, and records only the cells that change.
func (d *Document) paint(layer *tiled.Layer, tool func(put func(cell image.Point, tile tiled.GID))) {
	var changed []swatch
	tool(func(cell image.Point, tile tiled.GID) {
		if i := cell.Y*d.Map.Width + cell.X; cell.In(d.Bounds()) && layer.Tiles[i] != tile {
			changed = append(changed, swatch{int32(i), layer.Tiles[i]})
			layer.Tiles[i] = tile
		}
	})
	if len(changed) == 0 {
		return
	}
	changed = slices.Clone(changed) // without the room that append left spare
	d.Revision.Tiles++
	d.pending = append(d.pending, func(bool) {
		for i, s := range changed {
			layer.Tiles[s.index], changed[i].tile = s.tile, layer.Tiles[s.index]
		}
		d.Revision.Tiles++
	})
}

// Tile returns what a layer holds in a cell, or no tile beyond the map.
func (d *Document) Tile(layer *tiled.Layer, cell image.Point) tiled.GID {
	if !cell.In(d.Bounds()) {
		return 0
	}
	return layer.Tiles[cell.Y*d.Map.Width+cell.X]
}

// Stroke paints from one cell to another. The cells share sides, so nothing slips through a slanting wall.
func (d *Document) Stroke(layer *tiled.Layer, from, to image.Point, tile tiled.GID) {
	span := to.Sub(from)
	across, down := max(span.X, -span.X), max(span.Y, -span.Y)
	d.paint(layer, func(put func(image.Point, tiled.GID)) {
		put(from, tile)
		for cell, x, y := from, 0, 0; cell != to; put(cell, tile) {
			if (2*x+1)*down < (2*y+1)*across {
				cell.X, x = cell.X+span.X/across, x+1
			} else {
				cell.Y, y = cell.Y+span.Y/down, y+1
			}
		}
	})
}

// Fill paints a rectangle of cells.
func (d *Document) Fill(layer *tiled.Layer, area image.Rectangle, tile tiled.GID) {
	d.paint(layer, func(put func(image.Point, tiled.GID)) {
		for cell := range grid.Cells(area.Intersect(d.Bounds())) {
			put(cell, tile)
		}
	})
}

// FillBackground paints every empty cell of a layer.
func (d *Document) FillBackground(layer *tiled.Layer, tile tiled.GID) {
	d.paint(layer, func(put func(image.Point, tiled.GID)) {
		for cell := range grid.Cells(d.Bounds()) {
			if d.Tile(layer, cell) == 0 {
				put(cell, tile)
			}
		}
	})
}

// Flood paints the patch of like cells round one. It stops where any visible layer changes, as the eye expects.
func (d *Document) Flood(layer *tiled.Layer, from image.Point, tile tiled.GID) {
	if !from.In(d.Bounds()) || d.Tile(layer, from) == tile {
		return
	}
	layers := slices.DeleteFunc(d.TileLayers(), func(l *tiled.Layer) bool { return l.Hidden && l != layer })
	patch := make([]tiled.GID, len(layers))
	for i, l := range layers {
		patch[i] = d.Tile(l, from)
	}
	inPatch := func(cell image.Point) bool {
		for i, l := range layers {
			if d.Tile(l, cell) != patch[i] {
				return false
			}
		}
		return cell.In(d.Bounds())
	}
	d.paint(layer, func(put func(image.Point, tiled.GID)) {
		put(from, tile)
		for edge := []image.Point{from}; len(edge) > 0; edge = edge[1:] {
			for _, way := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				if next := edge[0].Add(way); inPatch(next) {
					put(next, tile)
					edge = append(edge, next)
				}
			}
		}
	})
}

// Top returns the highest visible layer with a tile in a cell, or nil.
func (d *Document) Top(cell image.Point) *tiled.Layer {
	for _, layer := range slices.Backward(d.TileLayers()) {
		if !layer.Hidden && d.Tile(layer, cell) != 0 {
			return layer
		}
	}
	return nil
}
