package edit

import (
	"image"

	"threeroads/internal/grid"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// Resize gives the map a size in cells, with its old top left at shift. New cells carry on the
// nearest edge, so that a floor goes on. Things that fall off are removed.
func (d *Document) Resize(size, shift image.Point) error {
	if size == d.Bounds().Max && shift == (image.Point{}) {
		return nil
	}
	layers := d.TileLayers()
	resized := *d.Map
	if resized.Width, resized.Height = size.X, size.Y; resized.CheckSize() != nil || len(layers)*size.X*size.Y > tiled.MaxTiles {
		return ErrTooLarge
	}
	bounds := image.Rectangle{Max: size}
	for _, layer := range layers {
		tiles := make([]tiled.GID, size.X*size.Y)
		for cell := range grid.Cells(bounds) {
			tiles[cell.Y*size.X+cell.X] = d.Tile(layer, Clamp(cell.Sub(shift), d.Bounds()))
		}
		assign(d, &layer.Tiles, tiles)
	}
	old := d.Bounds()
	assign(d, &d.Map.Width, size.X)
	assign(d, &d.Map.Height, size.Y)
	for _, thing := range d.Things() {
		if thing.Cell().In(old) && !thing.Cell().Add(shift).In(bounds) {
			d.Remove(thing.ID)
		} else {
			d.Move(thing.ID, shift.Mul(level.TileSize))
		}
	}
	return nil
}
