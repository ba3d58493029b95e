package edit

import (
	"image"
	"slices"

	"threeroads/internal/grid"
	"threeroads/internal/tiled"
)

// swatch is a run of a layer's cells that all went from one tile to another.
type swatch struct {
	from, to      int32 // indices; to is beyond the last
	before, after tiled.GID
}

// paint lets a tool put tiles on a layer, each cell at most once, and records only the cells that change.
func (d *Document) paint(layer *tiled.Layer, tool func(put func(cell image.Point, tile tiled.GID))) {
	var changed []swatch
	bounds := d.Bounds()
	tool(func(cell image.Point, tile tiled.GID) {
		i := int32(cell.Y*bounds.Max.X + cell.X)
		if !cell.In(bounds) || layer.Tiles[i] == tile {
			return
		}
		if last := len(changed) - 1; last >= 0 && changed[last].to == i && changed[last].before == layer.Tiles[i] && changed[last].after == tile {
			changed[last].to++
		} else {
			changed = append(changed, swatch{i, i + 1, layer.Tiles[i], tile})
		}
		layer.Tiles[i] = tile
	})
	if len(changed) == 0 {
		return
	}
	changed = slices.Clone(changed) // without the room that append left spare
	d.Revision.Tiles++
	d.pending = append(d.pending, func(forward bool) {
		for _, s := range changed {
			tile, run := s.before, layer.Tiles[s.from:s.to]
			if forward {
				tile = s.after
			}
			for i := range run {
				run[i] = tile
			}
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
	width, height := d.Map.Width, d.Map.Height
	inPatch := func(x, y int) bool {
		for i, l := range layers {
			if l.Tiles[y*width+x] != patch[i] {
				return false
			}
		}
		return true
	}
	d.paint(layer, func(put func(image.Point, tiled.GID)) {
		flood(from, image.Pt(width, height), inPatch, func(x, y int) { put(image.Pt(x, y), tile) })
	})
}

// flood takes each cell of a patch, a row's stretch at a time. A cell that is taken must leave the patch.
func flood(from, size image.Point, inPatch func(x, y int) bool, take func(x, y int)) {
	for seeds := []image.Point{from}; len(seeds) > 0; {
		left, y := seeds[len(seeds)-1].X, seeds[len(seeds)-1].Y
		if seeds = seeds[:len(seeds)-1]; !inPatch(left, y) {
			continue
		}
		for left > 0 && inPatch(left-1, y) {
			left--
		}
		right := left
		for ; right < size.X && inPatch(right, y); right++ {
			take(right, y)
		}
		for _, row := range [...]int{y - 1, y + 1} {
			for x, was := left, false; x < right && row >= 0 && row < size.Y; x++ {
				is := inPatch(x, row)
				if is && !was {
					seeds = append(seeds, image.Pt(x, row))
				}
				was = is
			}
		}
	}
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
