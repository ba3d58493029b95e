// Package edit is a map being edited: every change that the editor can make, and
// the history that takes each back. It knows nothing of the screen.
package edit

import (
	"image"
	"slices"

	"threeroads/internal/tiled"
)

// Document is a map and its history. Changes gather into one step of that history until Commit.
type Document struct {
	// Map is for reading. Its objects' points and properties are replaced, never written to, so snapshots share them.
	Map *tiled.Map
	// Revision tells those who keep something derived from the map when it is stale.
	Revision Revision

	history
}

// Revision counts changes, undone ones included, by what they touch.
type Revision struct {
	Tiles     int
	Things    int
	Structure int // the size, properties, layers and tilesets
}

// New takes a map over. It counts as saved.
func New(m *tiled.Map) *Document {
	prepare(m)
	return &Document{Map: m}
}

// prepare gives a map what editing needs, and one written by hand may lack: a layer to paint, and an ID for each object.
func prepare(m *tiled.Map) {
	if len(layersOf(m, tiled.TileLayer)) == 0 {
		m.Layers = append(m.Layers, &tiled.Layer{Kind: tiled.TileLayer, ID: nextLayerID(m), Name: "terrain", Tiles: make([]tiled.GID, m.Width*m.Height)})
	}
	numberObjects(m)
}

// Bounds is the whole map, in cells.
func (d *Document) Bounds() image.Rectangle { return image.Rect(0, 0, d.Map.Width, d.Map.Height) }

// Snapshot returns a copy that later changes leave alone, for another goroutine to read.
func (d *Document) Snapshot() *tiled.Map {
	m := *d.Map
	m.Tilesets, m.Layers = slices.Clone(m.Tilesets), copyLayers(m.Layers)
	return &m
}

func copyLayers(layers []*tiled.Layer) []*tiled.Layer {
	var copies []*tiled.Layer
	for _, original := range layers {
		layer := *original
		layer.Tiles, layer.Objects, layer.Layers = slices.Clone(layer.Tiles), slices.Clone(layer.Objects), copyLayers(layer.Layers)
		copies = append(copies, &layer)
	}
	return copies
}

// Replace puts another map in this one's place, as a change that can be undone.
func (d *Document) Replace(m *tiled.Map) {
	prepare(m)
	assign(d, d.Map, *m)
}

// SetProperty sets a property of the map. An empty value removes it.
func (d *Document) SetProperty(property tiled.Property) {
	if d.Map.Properties.Get(property.Name) != property.Value {
		assign(d, &d.Map.Properties, with(d.Map.Properties, property))
	}
}

// with returns a copy of properties in which one is set, or removed if its value is empty.
func with(properties tiled.Properties, property tiled.Property) tiled.Properties {
	if property.Value == "" {
		return slices.DeleteFunc(slices.Clone(properties), func(p tiled.Property) bool { return p.Name == property.Name })
	}
	return properties.With(property)
}
