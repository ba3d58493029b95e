// Package level turns a Tiled map into what the game plays: cells for the
// rules, objects to spawn, and tiles and props to draw.
package level

import (
	"fmt"
	"slices"

	"threeroads/internal/fault"
	"threeroads/internal/prop"
)

// TileSize is the side of a cell in pixels.
const TileSize = 16

// World names one of the games.
type World string

// The worlds that can be played.
const (
	Dungeon    World = "dungeon"
	Platformer World = "platformer"
	Runner     World = "runner"
	Horde      World = "horde"
	Town       World = "town"
)

// Worlds returns the three roads and the procession in play order: the worlds whose levels are won, proved and ranked.
func Worlds() []World { return []World{Dungeon, Platformer, Runner, Horde} }

// AllWorlds returns those, and the town.
func AllWorlds() []World { return append(Worlds(), Town) }

// ParseWorld returns the world of that name.
func ParseWorld(name string) (World, error) {
	if !slices.Contains(AllWorlds(), World(name)) {
		return "", fault.BadProperty.About("world", fmt.Errorf("world %q is not one of %v", name, AllWorlds()))
	}
	return World(name), nil
}

// Level is immutable once loaded, so every snapshot of a run shares one.
type Level struct {
	World World
	ID    string // file name without its extension
	Name  string // a message ID in a shipped level, plain text in a player's
	File  string // where it came from, for error messages
	Line  int    // of the map in File
	Look  string // a setting in resources/looks
	Order int    // its place among its world's levels

	// Source is the map as one self-contained TMX document, images and all, which replays embed.
	Source []byte

	Width, Height int    // in cells
	Cells         []Cell // row by row
	Repeats       bool   // columns wrap round, as on the runner's track

	Objects    []Object // everything that is not a prop, in map order
	Properties Properties

	stock   stock
	palette *palette
	draft   bool // its map is being edited
	terrain []terrainLayer
	props   []prop.Placed
}

// Point is a position in pixels from the map's top left.
type Point struct{ X, Y int }

// Object is something placed on the map for the simulation to spawn.
type Object struct {
	ID          int    // Tiled's object ID
	Class, Name string // Class is a row of the stats table
	// Feet is where it stands: a point object's point, the bottom centre of a
	// rectangle or tile object, or the first point of a polyline or polygon.
	Feet          Point
	Width, Height int     // pixels; zero for a point
	Route         []Point // a polyline's or polygon's points, in map pixels
	Loops         bool    // Route is a polygon
	Properties    Properties
	Line          int // in the level's File, for error messages
}
