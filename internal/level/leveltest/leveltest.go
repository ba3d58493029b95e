// Package leveltest makes small levels for tests from rows of text.
package leveltest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// Legend has the character for each level.Cell, in order: open, solid, low,
// ledge, spikes, pit and safe.
const Legend = ".#~=^OS"

// New returns the level that Map describes. Its Source parses to the same level,
// so runs on it can be recorded. Its plain tiles have no look.
func New(t testing.TB, world level.World, rows []string, objects ...level.Object) *level.Level {
	t.Helper()
	built, err := level.Build("test.tmx", Map(t, world, rows, objects...))
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// At returns a point object with its feet at the bottom centre of a cell.
func At(class string, column, row int) level.Object {
	return level.Object{Class: class, Feet: Feet(column, row)}
}

// Feet returns the bottom centre of a cell.
func Feet(column, row int) level.Point {
	return level.Point{X: column*level.TileSize + level.TileSize/2, Y: (row + 1) * level.TileSize}
}

// Area returns a rectangle object that covers whole cells, from its top left one.
func Area(class string, column, row, columns, rows int) level.Object {
	width, height := columns*level.TileSize, rows*level.TileSize
	feet := level.Point{X: column*level.TileSize + width/2, Y: row*level.TileSize + height}
	return level.Object{Class: class, Feet: feet, Width: width, Height: height}
}

// Map returns a map of rows written in Legend. A runner's map repeats.
func Map(t testing.TB, world level.World, rows []string, objects ...level.Object) *tiled.Map {
	t.Helper()
	terrain := &tiled.Layer{Kind: tiled.TileLayer, ID: 1, Name: "terrain"}
	for _, row := range rows {
		if len(row) != len(rows[0]) || strings.Trim(row, Legend) != "" {
			t.Fatalf("row %q is not %d characters of %q", row, len(rows[0]), Legend)
		}
		for _, character := range row {
			terrain.Tiles = append(terrain.Tiles, tiled.GID(strings.IndexRune(Legend, character)+1))
		}
	}
	things := &tiled.Layer{Kind: tiled.ObjectLayer, ID: 2, Name: "objects"}
	for i, object := range objects {
		things.Objects = append(things.Objects, object.Tiled(i+1))
	}
	return &tiled.Map{
		Width: len(rows[0]), Height: len(rows), TileWidth: level.TileSize, TileHeight: level.TileSize,
		Properties: tiled.Properties{
			{Name: "world", Value: string(world)},
			{Name: "repeats", Type: "bool", Value: strconv.FormatBool(world == level.Runner)},
		},
		Tilesets: []tiled.TilesetRef{{FirstGID: 1, Embedded: cellTileset()}},
		Layers:   []*tiled.Layer{terrain, things},
	}
}

func cellTileset() *tiled.Tileset {
	set := &tiled.Tileset{Name: "cells", TileWidth: level.TileSize, TileHeight: level.TileSize, TileCount: len(Legend)}
	for cell := range level.Cell(len(Legend)) {
		properties := tiled.Properties{{Name: "cell", Value: cell.String()}}
		set.Tiles = append(set.Tiles, tiled.Tile{ID: int(cell), Class: cell.String(), Properties: properties})
	}
	return set
}

// UnderSky puts rows of open air above some ground.
func UnderSky(air int, ground ...string) []string {
	return append(slices.Repeat([]string{strings.Repeat(".", len(ground[0]))}, air), ground...)
}

// With gives an object properties, as names and values in turn.
func With(object level.Object, pairs ...string) level.Object {
	object.Properties = level.Properties{}
	for pair := range slices.Chunk(pairs, 2) {
		object.Properties[pair[0]] = pair[1]
	}
	return object
}
