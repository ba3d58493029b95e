package level

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"threeroads/internal/tiled"
)

// Format is the newest version of the map format that this game reads.
const Format = 1

// builder is a level under construction.
type builder struct {
	*Level
	kit     *Kit
	palette *palette
}

func (k *Kit) build(file string, m *tiled.Map, source []byte) (*Level, error) {
	b := builder{kit: k, palette: &palette{m: m}, Level: &Level{
		ID: stem(file), File: file, Source: source, Width: m.Width, Height: m.Height,
		Properties: gatherProperties(m.Properties),
	}}
	if err := b.readHeader(m); err != nil {
		return nil, errorAt(file, m.Line, "%w", err)
	}
	for _, ref := range m.Tilesets {
		set, err := k.openTileset(ref)
		if err != nil {
			return nil, errorAt(file, ref.Line, "%w", err)
		}
		b.palette.sets = append(b.palette.sets, set)
	}
	b.Cells = make([]Cell, m.Width*m.Height)
	for _, layer := range m.Leaves() {
		if err := b.addLayer(layer); err != nil {
			return nil, err
		}
	}
	if err := b.blockUnderProps(); err != nil {
		return nil, err
	}
	return b.Level, nil
}

func (b builder) readHeader(m *tiled.Map) error {
	format, err := b.Properties.Int("format", 1)
	switch {
	case err != nil:
		return err
	case format > Format:
		return fmt.Errorf("the map is in format %d, and this game reads up to format %d: it needs a newer game", format, Format)
	case b.Properties["world"] == "":
		return fmt.Errorf(`the map needs a property "world", one of %v`, AllWorlds())
	case m.TileWidth != TileSize || m.TileHeight != TileSize:
		return fmt.Errorf("tiles are %dx%d pixels, not %dx%d", m.TileWidth, m.TileHeight, TileSize, TileSize)
	}
	b.Name, b.Look = cmp.Or(b.Properties["name"], b.ID), b.Properties["look"]
	var worldErr, orderErr, repeatsErr error
	b.World, worldErr = ParseWorld(b.Properties["world"])
	b.Order, orderErr = b.Properties.Int("order", 0)
	b.Repeats, repeatsErr = b.Properties.Bool("repeats")
	return cmp.Or(worldErr, orderErr, repeatsErr)
}

func (b builder) addLayer(layer tiled.Layer) error {
	if layer.Hidden {
		return nil
	}
	for _, object := range layer.Objects {
		if err := b.addObject(object, layer.Offset); err != nil {
			return errorAt(b.File, object.Line, "object %d: %w", object.ID, err)
		}
	}
	var err error
	switch layer.Kind {
	case tiled.TileLayer:
		err = b.addTiles(layer)
	case tiled.ImageLayer:
		err = errors.New("image layers are not supported: hide it or remove it")
	case tiled.ObjectLayer, tiled.GroupLayer:
	}
	if err != nil {
		return errorAt(b.File, layer.Line, "layer %q: %w", layer.Name, err)
	}
	return nil
}

func (b builder) addTiles(layer tiled.Layer) error {
	if layer.Offset != (tiled.Point{}) {
		return errors.New("a tile layer cannot have an offset")
	}
	if len(layer.Tiles) != len(b.Cells) {
		return fmt.Errorf("it has %d tiles, but the map has %d", len(layer.Tiles), len(b.Cells))
	}
	var used []*tileset
	for i, gid := range layer.Tiles {
		if gid.Plain() == 0 {
			continue
		}
		set, tile := b.palette.find(gid)
		if set == nil {
			return fmt.Errorf("tile %d at column %d, row %d is in no tileset", gid.Plain(), i%b.Width, i/b.Width)
		}
		if tile.decides {
			b.Cells[i] = tile.cell
		}
		if !slices.Contains(used, set) {
			used = append(used, set)
			b.terrain = append(b.terrain, terrainLayer{layer.Tiles, b.palette, set})
		}
	}
	return nil
}
