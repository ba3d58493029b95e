package tower

import (
	"image"
	"slices"
	"strconv"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// terrain is a tile of the tower's tilesets, numbered as in a map.
type terrain uint8

const (
	noTerrain terrain = iota
	flagstones
	wall
	water
	carpet
	bridge
	paving
	boards
	pit
	falseWall
	sanctuary
)

// patch is one cell's terrain, and the carpet or bridge on it.
type patch struct{ ground, over terrain }

func (p patch) isWall() bool { return p.ground == wall || p.ground == falseWall }

// isFirm reports whether it can be walked on, a false wall included.
func (p patch) isFirm() bool {
	return p.over == bridge || p.ground != wall && p.ground != water && p.ground != pit
}

// Floor is one generated floor.
type Floor struct {
	Number        int
	Look          string
	Width, Height int            // in cells
	Objects       []level.Object // what the rules spawn

	name    string
	dark    bool
	scenery []level.Object // the props
	patches []patch
	blocked []bool // by a prop, a pot or a chest
}

// Walkable reports whether a hero can stand in a cell once every door is open,
// without breaking a pot.
func (f *Floor) Walkable(cell image.Point) bool {
	return f.patchAt(cell).isFirm() && !f.blocked[f.index(cell)]
}

func (f *Floor) index(cell image.Point) int { return cell.Y*f.Width + cell.X }

func (f *Floor) patchAt(cell image.Point) patch { return f.patches[f.index(cell)] }

// Map returns the floor as a Tiled map, with any further properties.
func (f *Floor) Map(more ...tiled.Property) *tiled.Map {
	ground := &tiled.Layer{Kind: tiled.TileLayer, ID: 1, Name: "terrain"}
	over := &tiled.Layer{Kind: tiled.TileLayer, ID: 2, Name: "carpets and bridges"}
	for _, p := range f.patches {
		ground.Tiles, over.Tiles = append(ground.Tiles, tiled.GID(p.ground)), append(over.Tiles, tiled.GID(p.over))
	}
	props := &tiled.Layer{Kind: tiled.ObjectLayer, ID: 3, Name: "props"}
	for i, object := range f.scenery {
		props.Objects = append(props.Objects, object.Tiled(i+1))
	}
	entities := &tiled.Layer{Kind: tiled.ObjectLayer, ID: 4, Name: "entities"}
	for i, object := range f.Objects {
		entities.Objects = append(entities.Objects, object.Tiled(len(f.scenery)+i+1))
	}
	return &tiled.Map{
		Width: f.Width, Height: f.Height, TileWidth: level.TileSize, TileHeight: level.TileSize,
		Properties: slices.Concat(tiled.Properties{
			{Name: "world", Value: string(level.Dungeon)},
			{Name: "name", Value: f.name},
			{Name: "look", Value: f.Look},
			{Name: "dark", Type: "bool", Value: strconv.FormatBool(f.dark)},
			{Name: NumberProperty, Type: "int", Value: strconv.Itoa(f.Number)},
		}, more),
		Tilesets: []tiled.TilesetRef{{FirstGID: 1, Source: f.Look + ".tsx"}},
		Layers:   []*tiled.Layer{ground, over, props, entities},
	}
}

// NumberProperty is the map property that numbers a floor of the tower.
const NumberProperty = "floor"

// footing is how far down its cell a thing's feet are, in pixels.
const footing = 14

// feetOf stands something in the middle of a run of cells.
func feetOf(first image.Point, span int) level.Point {
	return level.Point{X: first.X*level.TileSize + span*level.TileSize/2, Y: first.Y*level.TileSize + footing}
}

// covering returns a rectangle object over whole cells.
func covering(class string, cells image.Rectangle) level.Object {
	size := cells.Size().Mul(level.TileSize)
	feet := level.Point{X: cells.Min.X*level.TileSize + size.X/2, Y: cells.Max.Y * level.TileSize}
	return level.Object{Class: class, Feet: feet, Width: size.X, Height: size.Y}
}

// around is a cell and those within a distance of it.
func around(cell image.Point, distance int) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}.Inset(-distance)
}
