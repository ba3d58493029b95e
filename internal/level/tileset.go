package level

import (
	"fmt"
	"io/fs"

	"threeroads/internal/autotile"
	"threeroads/internal/tiled"
)

// tileset is what the game makes of a Tiled tileset.
type tileset struct {
	*tiled.Tileset
	files    fs.FS    // the kit that holds its autotile rules
	terrains []string // the classes of its tiles, each once
	byClass  map[string]autotile.Terrain
	tiles    map[int]tile
}

type tile struct {
	tiled.Tile
	terrain autotile.Terrain
	cell    Cell
	decides bool // it says which cell it is
}

func (k *Kit) openTileset(ref tiled.TilesetRef) (*tileset, error) {
	set := &tileset{Tileset: ref.Embedded, files: k.files, byClass: map[string]autotile.Terrain{}, tiles: map[int]tile{}}
	if ref.Embedded == nil {
		file := tilesetFile(ref.Source)
		source, err := fs.ReadFile(k.files, file)
		if err != nil {
			return nil, fmt.Errorf("tileset %q is neither shipped nor embedded in the map", ref.Source)
		}
		if set.Tileset, err = tiled.ParseTileset(file, source); err != nil {
			return nil, err
		}
	}
	for _, written := range set.Tiles {
		if err := set.add(written); err != nil {
			return nil, fmt.Errorf("tileset %q, tile %d: %w", set.Name, written.ID, err)
		}
	}
	return set, nil
}

func (t *tileset) add(written tiled.Tile) (err error) {
	if written.Class != "" && t.byClass[written.Class] == autotile.Empty {
		t.terrains = append(t.terrains, written.Class)
		t.byClass[written.Class] = autotile.Terrain(len(t.terrains))
	}
	added := tile{Tile: written, terrain: t.byClass[written.Class]}
	if name, ok := gatherProperties(written.Properties)["cell"]; ok {
		added.cell, err = parseCell(name)
		added.decides = true
	}
	t.tiles[written.ID] = added
	return err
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
	if !described && id >= set.TileCount {
		return nil, tile{}
	}
	return set, found
}
