package edit

import (
	"errors"
	"slices"

	"threeroads/internal/tiled"
)

// ErrTooLarge means that a change would make a map that the game refuses to read.
var ErrTooLarge = errors.New("the map would be over the size limit")

// walk visits every layer, bottom first, with the list that holds it.
func walk(list *[]*tiled.Layer, visit func(layer *tiled.Layer, siblings *[]*tiled.Layer)) {
	for _, layer := range *list {
		visit(layer, list)
		walk(&layer.Layers, visit)
	}
}

func layersOf(m *tiled.Map, kind tiled.LayerKind) []*tiled.Layer {
	var found []*tiled.Layer
	walk(&m.Layers, func(layer *tiled.Layer, _ *[]*tiled.Layer) {
		if layer.Kind == kind {
			found = append(found, layer)
		}
	})
	return found
}

// TileLayers lists the layers that can be painted, bottom first, whatever groups they are in.
func (d *Document) TileLayers() []*tiled.Layer { return layersOf(d.Map, tiled.TileLayer) }

// AddLayer puts an empty tile layer on top.
func (d *Document) AddLayer(name string) (*tiled.Layer, error) {
	area := d.Map.Width * d.Map.Height
	if (len(d.TileLayers())+1)*area > tiled.MaxTiles {
		return nil, ErrTooLarge
	}
	return d.appendLayer(&tiled.Layer{Kind: tiled.TileLayer, Name: name, Tiles: make([]tiled.GID, area)}), nil
}

func (d *Document) appendLayer(added *tiled.Layer) *tiled.Layer {
	added.ID = nextLayerID(d.Map)
	assign(d, &d.Map.Layers, append(slices.Clone(d.Map.Layers), added))
	return added
}

func nextLayerID(m *tiled.Map) int {
	next := 1
	walk(&m.Layers, func(layer *tiled.Layer, _ *[]*tiled.Layer) { next = max(next, layer.ID+1) })
	return next
}

// slot returns the list that holds a layer, and its place there.
func (d *Document) slot(wanted *tiled.Layer) (list *[]*tiled.Layer, index int) {
	walk(&d.Map.Layers, func(layer *tiled.Layer, siblings *[]*tiled.Layer) {
		if layer == wanted {
			list = siblings
		}
	})
	return list, slices.Index(*list, wanted)
}

// RemoveLayer takes a tile layer away, unless it is the only one.
func (d *Document) RemoveLayer(layer *tiled.Layer) {
	if len(d.TileLayers()) > 1 {
		list, i := d.slot(layer)
		assign(d, list, slices.Delete(slices.Clone(*list), i, i+1))
	}
}

// MoveLayer has a tile layer change places with the one above it (1) or below it (-1), if there is one.
func (d *Document) MoveLayer(layer *tiled.Layer, by int) {
	layers := d.TileLayers()
	to := slices.Index(layers, layer) + by
	if to < 0 || to >= len(layers) {
		return
	}
	list, i := d.slot(layer)
	otherList, j := d.slot(layers[to])
	assign(d, &(*list)[i], layers[to])
	assign(d, &(*otherList)[j], layer)
}

// ToggleLayer hides a layer, which leaves it out of play too, or shows it again.
func (d *Document) ToggleLayer(layer *tiled.Layer) { assign(d, &layer.Hidden, !layer.Hidden) }
