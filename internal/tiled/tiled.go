// Package tiled reads and writes the orthogonal maps of the Tiled editor, as
// XML and as JSON. It knows the file format and nothing of the game.
//
// Whatever a file says beyond the exported fields rides along unseen and is
// written again. So edit a Map's parts in place or copy them whole.
package tiled

import (
	"image"

	"threeroads/internal/tiled/tree"
)

// Limits on a map. Each is checked before memory is set aside for what passes it.
const (
	MaxArea        = 4096 * 4096 // width times height, in tiles
	MaxTiles       = 2 * MaxArea // summed over tile layers
	MaxFileBytes   = 128 << 20   // room for 2048x2048 tiles in the wordiest encoding
	MaxElements    = tree.MaxElements
	MaxTilesets    = 256
	MaxTileSide    = 4096
	MaxPixels      = 1 << 24     // any position or size, either side of zero
	MaxImagePixels = 8192 * 4096 // summed over a map's images
	MaxLinkedBytes = 64 << 20    // summed over a map's images, tilesets and templates
)

// Map is an orthogonal map. An infinite one is held as the box round its tiles.
type Map struct {
	Width, Height         int // tiles
	TileWidth, TileHeight int // pixels
	Properties            Properties
	Tilesets              []TilesetRef
	Layers                []*Layer // bottom first

	Infinite bool
	Origin   image.Point // the column and row that an infinite map gives to its first tile

	File string // what its paths are relative to; empty if it was built in memory
	Line int    // where it was read; zero if it was built in memory

	parallaxOrigin Point
	kept           *tree.Node
}

// Point is a position or an offset in pixels.
type Point struct{ X, Y float64 }

// Add returns the sum of two points.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// RenderOrder returns the order in which tiles are drawn, such as "left-up". Empty is "right-down".
func (m *Map) RenderOrder() string { return m.kept.Get("renderorder") }

// ParallaxOrigin returns where a view is centred when parallax moves nothing, from the first tile.
func (m *Map) ParallaxOrigin() Point { return m.parallaxOrigin.Add(m.Zero()) }

// Zero returns where the file's position 0,0 lies, in pixels from the first tile.
func (m *Map) Zero() Point {
	return Point{float64(-m.Origin.X * m.TileWidth), float64(-m.Origin.Y * m.TileHeight)}
}
