package tiled

import (
	"image"
	"math"
	"slices"
	"strconv"

	"threeroads/internal/tiled/tree"
)

// TilesetRef is a map's use of a tileset: the path of an external one, as
// written, or else an embedded one.
type TilesetRef struct {
	FirstGID GID
	Source   string
	Embedded *Tileset
	Line     int

	linked   *Tileset
	comments tree.Comments // of an external one
}

// Tileset returns the tileset, or nil if it is external and has not been linked.
func (r TilesetRef) Tileset() *Tileset {
	if r.Embedded != nil {
		return r.Embedded
	}
	return r.linked
}

// Tileset is a sheet or a collection of tiles.
type Tileset struct {
	Name                  string
	TileWidth, TileHeight int
	TileCount, Columns    int
	Margin, Spacing       int
	ObjectAlignment       string // the part of a tile object at its position; empty is bottom left
	Image                 Image  // of a sheet
	Tiles                 []Tile // only those with something to say
	Properties            Properties

	file   string // of an external one
	offset Point
	pixels int // of the images given to Add
	kept   *tree.Node
}

// Tile is what a tileset says of one tile.
type Tile struct {
	ID         int
	Class      string
	Image      Image // in a collection
	Properties Properties

	part   image.Rectangle
	frames []Frame
	kept   *tree.Node
}

// Frame is a step of a tile's animation.
type Frame struct{ Tile, Milliseconds int }

// Frames returns the tile's animation, if it has one.
func (t Tile) Frames() []Frame { return t.frames }

// Part returns the rectangle of its linked Image that a collection's tile shows.
func (t Tile) Part() image.Rectangle {
	whole := image.Rectangle{Max: t.Image.size}
	if t.part.Empty() {
		return whole
	}
	return t.part.Intersect(whole)
}

// Offset returns how far from their place the tiles are drawn.
func (t *Tileset) Offset() Point { return t.offset }

// FillsCell reports whether tiles are drawn at the map's tile size, not their own.
func (t *Tileset) FillsCell() bool { return t.kept.Get("tilerendersize") == "grid" }

// KeepsShape reports whether a tile drawn at another size is fitted into it, not stretched.
func (t *Tileset) KeepsShape() bool { return t.kept.Get("fillmode") == "preserve-aspect-fit" }

// Grid returns the columns and rows of a linked sheet. Like Tiled, it goes by the image and not by what was written.
func (t *Tileset) Grid() image.Point {
	fit := func(length, side int) int { return max(0, length-t.Margin+t.Spacing) / max(1, side+t.Spacing) }
	return image.Pt(fit(t.Image.size.X, t.TileWidth), fit(t.Image.size.Y, t.TileHeight))
}

// Count returns how many tiles there are besides any in Tiles: their IDs start at zero.
func (t *Tileset) Count() int {
	switch grid := t.Grid(); {
	case t.Image.size != image.Point{}:
		return grid.X * grid.Y
	case t.Image.Empty() && slices.ContainsFunc(t.Tiles, func(tile Tile) bool { return !tile.Image.Empty() }):
		return 0 // a collection, whose IDs may have gaps
	}
	return t.TileCount
}

// ParseTileset reads a tileset in XML or JSON. Its paths are relative to file, which also places errors.
func ParseTileset(file string, source []byte) (*Tileset, error) {
	var set *Tileset
	if err := readDocument(file, source, "tileset", func(element) {}, func(e element) { set = readTileset(e) }); err != nil {
		return nil, err
	}
	set.file = file
	return set, nil
}

func readTilesetRef(e element) TilesetRef {
	ref := TilesetRef{FirstGID: e.gid("firstgid"), Source: e.Get("source"), Line: e.Line}
	if ref.FirstGID == 0 || ref.FirstGID != ref.FirstGID.Plain() {
		e.failf("the tileset needs a firstgid from 1 to %d", GID(math.MaxUint32).Plain())
	}
	if ref.Source == "" {
		ref.Embedded = readTileset(e)
	} else {
		ref.comments = e.Comments
	}
	return ref
}

func readTileset(e element) *Tileset {
	t := &Tileset{
		Name: e.Get("name"), TileWidth: e.whole("tilewidth"), TileHeight: e.whole("tileheight"),
		TileCount: e.whole("tilecount"), Columns: e.whole("columns"), Margin: e.whole("margin"), Spacing: e.whole("spacing"),
		ObjectAlignment: e.Get("objectalignment"), Properties: readProperties(e), Image: readImage(e), kept: e.Node,
	}
	if !t.Image.Empty() && min(t.TileWidth, t.TileHeight) < 1 {
		e.failf("tileset %q needs a tilewidth and a tileheight", t.Name)
	}
	if e.Has("source") {
		e.failf("a tileset's own file cannot name another as its source")
	}
	t.offset = element{e.reader, e.Child("tileoffset")}.point("x", "y", "0")
	e.takeAll("tile", func(child element) { t.Tiles = append(t.Tiles, readTile(child)) })
	return t
}

func readTile(e element) Tile {
	tile := Tile{ID: e.whole("id"), Class: e.Get(classKey(e.Node)), Properties: readProperties(e), Image: readImage(e), kept: e.Node}
	tile.part = image.Rect(0, 0, e.whole("width"), e.whole("height")).Add(image.Pt(e.whole("x"), e.whole("y")))
	if animation := e.Child("animation"); animation != nil {
		for _, n := range animation.Children {
			frame := element{e.reader, n}
			tile.frames = append(tile.frames, Frame{frame.whole("tileid"), frame.whole("duration")})
		}
	}
	return tile
}

// Encode returns the tileset as a .tsx document.
func (t *Tileset) Encode() []byte { return writer{}.tileset(t).XML() }

func (w writer) tileset(t *Tileset) *tree.Node {
	n := t.kept.Clone("tileset").Set("name", t.Name)
	n.Unset("firstgid")
	n.Set("tilewidth", strconv.Itoa(t.TileWidth)).Set("tileheight", strconv.Itoa(t.TileHeight))
	putNumber(n, "spacing", float64(t.Spacing), 0)
	putNumber(n, "margin", float64(t.Margin), 0)
	putNumber(n, "tilecount", float64(t.TileCount), 0)
	putNumber(n, "columns", float64(t.Columns), 0)
	put(n, "objectalignment", t.ObjectAlignment, "")
	t.Properties.write(n)
	w.image(n, t.Image)
	for _, tile := range t.Tiles {
		child := tile.kept.Clone("tile").Set("id", strconv.Itoa(tile.ID))
		put(child, classKey(child), tile.Class, "")
		tile.Properties.write(child)
		w.image(child, tile.Image)
		n.Children = append(n.Children, child)
	}
	return n
}
