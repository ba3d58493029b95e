package edit

import (
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// mostTiles is how many of a sheet's tiles are offered: a sheet 4096 pixels square of the usual size.
const mostTiles = 1 << 16

// Tile is one that the map can be painted with.
type Tile struct {
	GID     tiled.GID
	Terrain string // its class, if it has one
	Cell    string // what it makes of its cell, if it says
	Own     bool   // its tileset is inside the map, and so can be changed here
}

// Tiles lists the tiles of all the map's tilesets.
func (d *Document) Tiles() []Tile {
	var tiles []Tile
	for _, ref := range d.Map.Tilesets {
		set := ref.Tileset()
		if set == nil {
			continue
		}
		first, sheet := len(tiles), min(set.Count(), mostTiles)
		if slices.Contains(level.Tilesets(), set.Name+".tsx") && len(set.Tiles) > 0 {
			sheet = 0 // only its terrains are drawn
		}
		for id := range sheet {
			tiles = append(tiles, Tile{GID: ref.FirstGID + tiled.GID(id), Own: ref.Source == ""})
		}
		for _, written := range set.Tiles {
			tile := Tile{ref.FirstGID + tiled.GID(written.ID), written.Class, written.Properties.Get("cell"), ref.Source == ""}
			if written.ID >= 0 && written.ID < sheet {
				tiles[first+written.ID] = tile
			} else {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

// Terrain returns the first tile of a terrain, or no tile.
func (d *Document) Terrain(name string) tiled.GID {
	for _, tile := range d.Tiles() {
		if tile.Terrain == name {
			return tile.GID
		}
	}
	return 0
}

// changeTilesets lets a function work on a copy of the map's list of tilesets, and keeps the result if it succeeds.
func (d *Document) changeTilesets(change func(m *tiled.Map) error) error {
	m := *d.Map
	m.Tilesets = slices.Clone(m.Tilesets)
	if err := change(&m); err != nil {
		return err
	}
	assign(d, &d.Map.Tilesets, m.Tilesets)
	return nil
}

// AddPictures makes a tile of each PNG in a folder.
func (d *Document) AddPictures(folder string) error {
	return d.changeTilesets(func(m *tiled.Map) error { return m.AddFolder(folder) })
}

// SetSolid says whether one of the map's own tiles stops those who walk into it.
func (d *Document) SetSolid(gid tiled.GID, solid bool) {
	if i, id, ok := d.Map.Locate(gid); ok && d.Map.Tilesets[i].Source == "" {
		refs, set := slices.Clone(d.Map.Tilesets), *d.Map.Tilesets[i].Embedded
		level.SetSolid(&set, id, solid)
		refs[i].Embedded = &set
		assign(d, &d.Map.Tilesets, refs)
	}
}

// SwapTileset puts a shipped tileset in the place of another that has the same terrains.
func (d *Document) SwapTileset(old, fresh string) error {
	i := slices.IndexFunc(d.Map.Tilesets, func(ref tiled.TilesetRef) bool { return ref.Tileset() != nil && ref.Tileset().Name == old })
	if i < 0 || old == fresh {
		return nil
	}
	return d.changeTilesets(func(m *tiled.Map) error {
		m.Tilesets[i] = tiled.TilesetRef{FirstGID: m.Tilesets[i].FirstGID, Source: fresh + ".tsx"}
		return level.Link(m)
	})
}
