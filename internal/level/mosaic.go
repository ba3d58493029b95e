package level

import (
	"cmp"
	"image"
	"slices"

	"threeroads/internal/mosaic"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
)

// Mosaic returns what a level shows of its own pictures, scaled to the game's
// cells: everything that is neither autotiled terrain, a prop nor an entity.
func (l *Level) Mosaic() (*mosaic.Mosaic, error) {
	return mosaic.Options{
		Cell: image.Pt(TileSize, TileSize),
		SkipTiles: func(written *tiled.Tileset) bool {
			return slices.ContainsFunc(l.palette.sets, func(set *tileset) bool { return set.Tileset == written && set.autotiled })
		},
		SkipObject: func(o tiled.Object) bool {
			_, inherited := l.palette.find(o.GID)
			return cmp.Or(o.Class, inherited.Class) != ""
		},
	}.New(l.palette.m)
}

// Beneath reports whether a layer of the level's Mosaic lies under all of its autotiled terrain.
func (l *Level) Beneath(layer *mosaic.Layer) bool {
	return len(l.terrain) > 0 && layer.Number < l.terrain[0].number
}

// DrawnIn returns where a map layer's own pictures go among the game's layers, by its properties.
func DrawnIn(properties tiled.Properties) (scenery.Layer, error) {
	layer := scenery.Ground
	if err := gatherProperties(properties).Read("layer", &layer); err != nil {
		return scenery.Ground, err
	}
	if layer == scenery.Sorted || layer == scenery.Bright { // those take their turn among actors, sprite by sprite
		return scenery.Top, nil
	}
	return layer, nil
}
