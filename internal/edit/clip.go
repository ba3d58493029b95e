package edit

import (
	"image"

	"threeroads/internal/grid"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// Clip is a copied rectangle of a document: its visible tiles and its things, but never the start.
type Clip struct {
	Size image.Point // cells

	tiles   map[*tiled.Layer][]tiled.GID
	objects []tiled.Object // placed from the clip's top left
}

// within lists the things of a rectangle of cells that a clip takes.
func (d *Document) within(area image.Rectangle) []int {
	var ids []int
	for _, thing := range d.Things() {
		if thing.Class != level.StartClass && thing.Cell().In(area) {
			ids = append(ids, thing.ID)
		}
	}
	return ids
}

// Copy returns a clip of a rectangle of cells.
func (d *Document) Copy(area image.Rectangle) *Clip {
	clip := d.CopyThings(area, d.within(area)...)
	for _, layer := range d.TileLayers() {
		for cell := range grid.Cells(area) {
			if !layer.Hidden {
				clip.tiles[layer] = append(clip.tiles[layer], d.Tile(layer, cell))
			}
		}
	}
	return clip
}

// CopyThings returns a clip of some things, without the tiles beneath them.
func (d *Document) CopyThings(area image.Rectangle, ids ...int) *Clip {
	clip := &Clip{Size: area.Size(), tiles: map[*tiled.Layer][]tiled.GID{}}
	for _, id := range ids {
		if layer, i, found := d.find(id); found && layer.Objects[i].Class != level.StartClass {
			object := layer.Objects[i]
			object.At = minus(object.At.Add(layer.offset), d.toMap(Pixels(area).Min))
			clip.objects = append(clip.objects, object)
		}
	}
	return clip
}

// Clear removes all that Copy would take.
func (d *Document) Clear(area image.Rectangle) {
	for _, layer := range d.TileLayers() {
		if !layer.Hidden {
			d.Fill(layer, area, 0)
		}
	}
	for _, id := range d.within(area) {
		d.Remove(id)
	}
}

// Paste puts a clip's top left at a cell. What falls off the map is dropped, as are the tiles of a layer since removed.
func (d *Document) Paste(clip *Clip, at image.Point) {
	for _, layer := range d.TileLayers() {
		d.paint(layer, func(put func(image.Point, tiled.GID)) {
			for i, tile := range clip.tiles[layer] {
				put(at.Add(image.Pt(i%clip.Size.X, i/clip.Size.X)), tile)
			}
		})
	}
	for _, object := range clip.objects {
		object.At = object.At.Add(d.toMap(at.Mul(level.TileSize)))
		if d.thingOf(object, tiled.Point{}).Cell().In(d.Bounds()) {
			d.insert(object)
		}
	}
}
