// Package starter holds what the editor knows of each world, and makes new levels
// that can already be won. resources/editor/worlds.toml describes the data.
package starter

import (
	"fmt"
	"image"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/edit"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

// Least is the smallest new level that has room for its things, in cells.
var Least = image.Pt(30, 12)

// World is one world's table.
type World struct {
	Name       level.World `toml:"-"`
	Player     string
	Size       [2]int
	Feet       int
	Floored    bool
	Properties tiled.Properties
	Styles     []Style
	Layers     []Layer
	Fills      []struct {
		Wall     bool
		From, To [2]int
	}
	Things []struct {
		Class, Text string
		Cell        [2]int
	}
	First, Props, Grounded, Guards, Switches, Doors []string
	Lift                                            map[string]int
	Marks                                           map[string]string
	Nibs, Sizes                                     map[string][2]int
}

// Style is a setting, and the tileset that goes with it.
type Style struct{ Look, Tileset, Ground, Wall string }

// Layer is a tile layer of a new level.
type Layer struct {
	Name  string
	Holds []string
}

// Load returns every world's table, in the order of level.AllWorlds.
func Load() ([]*World, error) {
	const file = "editor/worlds.toml"
	var tables map[level.World]*World
	if err := datafile.Read(resources.Editor, file, &tables); err != nil {
		return nil, err
	}
	var worlds []*World
	for _, name := range level.AllWorlds() {
		if world := tables[name]; world != nil {
			world.Name, worlds = name, append(worlds, world)
		}
	}
	if len(worlds) != len(tables) {
		return nil, fmt.Errorf("%s: a table is not named for one of %v", file, level.AllWorlds())
	}
	return worlds, nil
}

// Home is the name of the layer that a terrain belongs on.
func (w *World) Home(terrain string) string {
	i := slices.IndexFunc(w.Layers, func(l Layer) bool { return slices.Contains(l.Holds, terrain) })
	if i < 0 {
		i = slices.IndexFunc(w.Layers, func(l Layer) bool { return len(l.Holds) == 0 })
	}
	return w.Layers[i].Name
}

// Stand returns where the feet of a thing in a cell go.
func (w *World) Stand(cell image.Point) image.Point {
	return cell.Mul(level.TileSize).Add(image.Pt(level.TileSize/2, w.Feet))
}

// New returns a level with a floor, a start and a goal. say gives the words of a message.
func (w *World) New(name string, style Style, size image.Point, say func(id string) string) (*tiled.Map, error) {
	m := &tiled.Map{
		Width: size.X, Height: size.Y, TileWidth: level.TileSize, TileHeight: level.TileSize,
		Tilesets:   []tiled.TilesetRef{{FirstGID: 1, Source: style.Tileset + ".tsx"}},
		Properties: append(tiled.Properties{{Name: "world", Value: string(w.Name)}, {Name: "name", Value: name}, {Name: "look", Value: style.Look}}, w.Properties...),
	}
	if m.CheckSize() != nil || len(w.Layers)*size.X*size.Y > tiled.MaxTiles {
		return nil, edit.ErrTooLarge
	}
	if err := level.Link(m); err != nil {
		return nil, err
	}
	for i, spec := range w.Layers {
		m.Layers = append(m.Layers, &tiled.Layer{Kind: tiled.TileLayer, ID: i + 1, Name: spec.Name, Tiles: make([]tiled.GID, size.X*size.Y)})
	}
	d := edit.New(m)
	at := func(cell [2]int) image.Point { return image.Pt((cell[0]+size.X)%size.X, (cell[1]+size.Y)%size.Y) }
	for _, layer := range d.TileLayers() {
		for _, fill := range w.Fills {
			terrain := style.Ground
			if fill.Wall {
				terrain = style.Wall
			}
			if w.Home(terrain) == layer.Name {
				d.Fill(layer, edit.Span(at(fill.From), at(fill.To)), d.Terrain(terrain))
			}
		}
	}
	for _, thing := range w.Things {
		id := d.Add(edit.Thing{Class: thing.Class, Feet: w.Stand(at(thing.Cell))})
		if thing.Text != "" {
			d.Set(id, tiled.Property{Name: "text", Value: say(thing.Text)})
		}
	}
	return d.Map, nil
}

// Looks lists the looks of the world's styles.
func (w *World) Looks() []string {
	var looks []string
	for _, style := range w.Styles {
		looks = append(looks, style.Look)
	}
	return looks
}

// Style returns the style with a look, or else the first.
func (w *World) Style(look string) Style { return w.Styles[max(0, slices.Index(w.Looks(), look))] }
