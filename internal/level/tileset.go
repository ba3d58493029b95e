package level

import (
	"fmt"
	"io/fs"
	"slices"

	"threeroads/internal/autotile"
	"threeroads/internal/tiled"
)

// cellProperty is a tile's property that says which Cell it is.
const cellProperty = "cell"

// tileset is what the game makes of a Tiled tileset.
type tileset struct {
	*tiled.Tileset
	autotiled bool     // it is one of the kit's, drawn by rules; any other shows its own pictures
	unread    bool     // it or its image is missing, so no tile can be said not to be in it
	count     int      // of the tiles that need no description
	files     fs.FS    // the kit that holds its autotile rules
	terrains  []string // the classes of its tiles, each once
	byClass   map[string]autotile.Terrain
	tiles     map[int]tile
}

type tile struct {
	tiled.Tile
	meaning
	terrain autotile.Terrain
}

// meaning is what a tile does to its cell.
type meaning struct {
	cell    Cell
	decides bool
}

// openTileset returns a usable tileset even with an error.
func (k *Kit) openTileset(ref tiled.TilesetRef) (*tileset, error) {
	set := &tileset{Tileset: ref.Tileset(), files: k.files, byClass: map[string]autotile.Terrain{}, tiles: map[int]tile{}}
	if set.Tileset == nil {
		set.Tileset, set.unread = &tiled.Tileset{}, true
		return set, nil
	}
	set.count, set.unread = set.Count(), !set.Image.Empty() && set.Image.Size().X == 0
	var described []tiled.Tile
	if original := k.like(set.Tileset); original != nil { // its rules name every terrain that it has now
		set.autotiled, described = true, original.Tiles
	}
	var problem error
	for _, written := range slices.Concat(described, set.Tiles) {
		if err := set.add(written); err != nil && problem == nil {
			problem = fmt.Errorf("tileset %q, tile %d: %w", set.Name, written.ID, err)
		}
	}
	return set, problem
}

func (t *tileset) add(written tiled.Tile) (err error) {
	if written.Class != "" && t.byClass[written.Class] == autotile.Empty {
		t.terrains = append(t.terrains, written.Class)
		t.byClass[written.Class] = autotile.Terrain(len(t.terrains))
	}
	added := tile{Tile: written, terrain: t.byClass[written.Class]}
	if name := written.Properties.Get(cellProperty); name != "" {
		added.cell, err = parseCell(name)
		added.decides = true
	}
	t.tiles[written.ID] = added
	return err
}

// Property returns what marks a tile as this kind of cell.
func (c Cell) Property() tiled.Property { return tiled.Property{Name: cellProperty, Value: c.String()} }

// IsSolid reports whether a tile of a set is marked as solid.
func IsSolid(set *tiled.Tileset, id int) bool {
	return slices.ContainsFunc(set.Tiles, func(t tiled.Tile) bool { return t.ID == id && t.Properties.Get(cellProperty) == Solid.String() })
}

// SetSolid marks a tile as solid, or else leaves its cell to the layers below.
// It replaces set.Tiles, so an earlier copy of the set stays as it was.
func SetSolid(set *tiled.Tileset, id int, solid bool) {
	set.Tiles = slices.Clone(set.Tiles)
	index := slices.IndexFunc(set.Tiles, func(t tiled.Tile) bool { return t.ID == id })
	if index < 0 {
		index, set.Tiles = len(set.Tiles), append(set.Tiles, tiled.Tile{ID: id})
	}
	properties := &set.Tiles[index].Properties
	*properties = slices.DeleteFunc(slices.Clone(*properties), func(p tiled.Property) bool { return p.Name == cellProperty })
	if solid {
		*properties = append(*properties, Solid.Property())
	}
}

// palette finds the tiles of a map among its tilesets.
type palette struct {
	m    *tiled.Map
	sets []*tileset // one for each of m.Tilesets
}

// find returns a nil tileset if none has the tile.
func (p *palette) find(gid tiled.GID) (*tileset, tile) {
	index, id, ok := p.m.Locate(gid)
	if !ok {
		return nil, tile{}
	}
	set := p.sets[index]
	found, described := set.tiles[id]
	if !described && id >= set.count && !set.unread {
		return nil, tile{}
	}
	return set, found
}
