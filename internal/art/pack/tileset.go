package pack

import "threeroads/internal/art/paint"

// TilesetColumns is the width, in tiles, of the tilesets that Tiled shows.
const TilesetColumns = 8

// Tileset lays a page's terrain sprites out on a grid, in order. A sprite
// bigger than a tile shows its top left corner.
func Tileset(page *paint.Page) *paint.Layer {
	const side = paint.TileSize
	rows := (len(page.Terrain) + TilesetColumns - 1) / TilesetColumns
	grid := page.Layer(TilesetColumns*side, rows*side)
	for i, name := range page.Terrain {
		grid.Draw(page.Sprite(name).Crop(0, 0, side, side), i%TilesetColumns*side, i/TilesetColumns*side)
	}
	return grid
}
