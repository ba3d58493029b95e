package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"threeroads/internal/fault"
	"threeroads/internal/tiled"
)

// Format is the newest version of the map format that this game reads.
const Format = 1

// builder is a level under construction. It carries on past a problem, to find the rest.
type builder struct {
	*Level
	kit      *Kit
	problems []error
}

// build makes a level of a linked map. It returns nil only if the map as a whole is unusable.
func (k *Kit) build(file string, m *tiled.Map, source []byte) (*Level, error) {
	if err := m.CheckSize(); err != nil {
		return nil, tiled.Errorf(file, m.Line, "%w", err)
	}
	b := &builder{kit: k, Level: &Level{
		ID: stem(file), File: file, Line: m.Line, Source: source, Width: m.Width, Height: m.Height,
		Properties: gatherProperties(m.Properties), palette: &palette{m: m}, stock: k.stock,
	}}
	if format, _ := b.Properties.Int("format", 1); format > Format {
		return nil, &tiled.Error{File: file, Line: m.Line, Err: fault.NewerFormat.Mark(
			fmt.Errorf("the map is in format %d, and this game reads up to format %d: it needs a newer game", format, Format))}
	}
	b.readHeader()
	for _, ref := range m.Tilesets {
		set, err := k.openTileset(ref)
		b.note(ref.Line, err)
		b.palette.sets = append(b.palette.sets, set)
	}
	b.Cells = make([]Cell, m.Width*m.Height)
	for number, layer := range m.Leaves() {
		if !layer.Hidden {
			b.addLayer(number, layer)
		}
	}
	b.note(0, b.blockUnderProps())
	return b.Level, errors.Join(b.problems...)
}

// note records problems at a line.
func (b *builder) note(line int, problems ...error) {
	for _, err := range problems {
		if err != nil {
			b.problems = append(b.problems, &tiled.Error{File: b.File, Line: line, Err: err})
		}
	}
}

func (b *builder) readHeader() {
	b.Name, b.Look = cmp.Or(b.Properties["name"], b.ID), b.Properties["look"]
	_, formatErr := b.Properties.Int("format", 1)
	var worldErr, orderErr, repeatsErr error
	if b.World, worldErr = ParseWorld(b.Properties["world"]); b.Properties["world"] == "" {
		worldErr = fault.NoProperty.About("world", fmt.Errorf(`the map needs a property "world", one of %v`, AllWorlds()))
	}
	b.Order, orderErr = b.Properties.Int("order", 0)
	b.Repeats, repeatsErr = b.Properties.Bool("repeats")
	b.note(b.Line, formatErr, worldErr, orderErr, repeatsErr)
}

func (b *builder) addLayer(number int, layer tiled.Layer) {
	for _, written := range layer.Objects {
		b.addObject(written, layer.Offset)
	}
	if _, err := drawnIn(layer.Properties); err != nil {
		b.note(layer.Line, fmt.Errorf("layer %q: %w", layer.Name, err))
	}
	if layer.Kind != tiled.TileLayer {
		return
	}
	if len(layer.Tiles) != len(b.Cells) {
		b.note(layer.Line, fmt.Errorf("layer %q has %d tiles, but the map has %d", layer.Name, len(layer.Tiles), len(b.Cells)))
	} else if index, err := b.addTiles(number, layer); err != nil {
		cell := image.Pt(index%b.Width, index/b.Width)
		written, centre := cell.Add(b.palette.m.Origin), cell.Mul(TileSize).Add(image.Pt(TileSize/2, TileSize/2))
		b.problems = append(b.problems, &tiled.Error{File: b.File, Line: layer.Line, At: &centre, Err: fmt.Errorf(
			"layer %q: tile %d at column %d, row %d %w", layer.Name, layer.Tiles[index].Plain(), written.X, written.Y, err)})
	}
}

// addTiles stops at the first tile that is wrong, and returns its index.
func (b *builder) addTiles(number int, layer tiled.Layer) (int, error) {
	aligned := layer.Offset == tiled.Point{} && layer.Effect().Parallax == tiled.Plain().Parallax
	var used []*tileset
	known := map[tiled.GID]meaning{}
	for i, gid := range layer.Tiles {
		if gid = gid.Plain(); gid == 0 {
			continue
		}
		means, ok := known[gid]
		if !ok {
			set, tile := b.palette.find(gid)
			switch {
			case set == nil:
				return i, fault.UnknownTile.Mark(errors.New("is in no tileset"))
			case !aligned && (tile.decides || set.autotiled):
				return i, fault.ShiftedTerrain.Mark(errors.New("is terrain, so its layer cannot have an offset or parallax"))
			case set.autotiled && !slices.Contains(used, set):
				used = append(used, set)
				b.terrain = append(b.terrain, b.terrainOf(number, layer, set))
			}
			means, known[gid] = tile.meaning, tile.meaning
		}
		if means.decides {
			b.Cells[i] = means.cell
		}
	}
	return 0, nil
}
