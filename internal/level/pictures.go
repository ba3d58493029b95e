package level

import (
	"cmp"
	"image"
	"slices"

	"threeroads/internal/mosaic"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
)

// Pictures is a layer's own tiles and images, scaled to the game's cells:
// whatever in it is neither autotiled terrain, a prop nor an entity.
type Pictures struct {
	*mosaic.Layer
	In      scenery.Layer
	Beneath bool // it lies under all of the autotiled terrain
}

// Pictures decodes the level's own images. It returns its layers, bottom first,
// and all that they can show; or nothing, if they show nothing.
func (l *Level) Pictures() ([]Pictures, []mosaic.Art, error) {
	own, err := mosaic.Options{Cell: image.Pt(TileSize, TileSize), SkipTiles: l.palette.autotiles, SkipObject: l.palette.hasClass}.New(l.palette.m)
	if err != nil {
		return nil, nil, err
	}
	var arts []mosaic.Art
	if !l.draft { // which may yet be painted with anything
		arts = own.Arts()
	}
	pixels := 0.0
	for _, art := range arts {
		pixels += float64(art.Bounds().Dx()) * float64(art.Bounds().Dy())
	}
	if pixels > tiled.MaxImagePixels {
		return nil, nil, tiled.Errorf(l.File, l.Line, "flipped and scaled, its pictures are over the limit of %d pixels in all", tiled.MaxImagePixels)
	} else if len(arts) == 0 && !l.draft {
		return nil, nil, nil
	}
	layers := make([]Pictures, len(own.Layers))
	for i, layer := range own.Layers {
		in, _ := drawnIn(layer.Properties) // checked when the level was built
		layers[i] = Pictures{layer, in, len(l.terrain) > 0 && layer.Number < l.terrain[0].number}
	}
	return layers, arts, nil
}

func (p *palette) autotiles(written *tiled.Tileset) bool {
	return slices.ContainsFunc(p.sets, func(set *tileset) bool { return set.Tileset == written && set.autotiled })
}

func (p *palette) hasClass(o tiled.Object) bool {
	_, inherited := p.find(o.GID)
	return cmp.Or(o.Class, inherited.Class) != ""
}

// dropUnseenObjects leaves in a built level's map only the objects that Pictures shows. The rest are half of its memory.
func (p *palette) dropUnseenObjects(layers []*tiled.Layer) {
	for _, layer := range layers {
		shown := slices.DeleteFunc(layer.Objects, func(o tiled.Object) bool { return o.GID == 0 || p.hasClass(o) })
		layer.Objects = append([]tiled.Object(nil), shown...) // slices.Clone of none would hold on to the array
		p.dropUnseenObjects(layer.Layers)
	}
}

// drawnIn returns where a map layer's own pictures go among the game's layers, by its properties.
func drawnIn(properties tiled.Properties) (scenery.Layer, error) {
	layer := scenery.Ground
	err := gatherProperties(properties).Read("layer", &layer)
	if layer == scenery.Sorted || layer == scenery.Bright { // those take their turn among actors, sprite by sprite
		layer = scenery.Top
	}
	return layer, err
}
