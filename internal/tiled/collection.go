package tiled

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"threeroads/internal/fault"
)

// ErrTooManyPixels is why an image is refused that would pass MaxImagePixels.
var ErrTooManyPixels = fmt.Errorf("it takes the images over the limit of %d pixels in all", MaxImagePixels)

// Add reads an image file into a collection, as the tile with that ID.
func (t *Tileset) Add(id int, path string) error {
	data, err := ReadFile(path)
	if err != nil {
		return err
	}
	picture := Image{Source: absolute(path), data: string(data)}
	if err := picture.measure(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	picture.Width, picture.Height = picture.size.X, picture.size.Y
	if max(picture.Width, picture.Height) > MaxTileSide {
		return fmt.Errorf("%s is %dx%d pixels, over the limit of %d a side", path, picture.Width, picture.Height, MaxTileSide)
	}
	if t.pixels += picture.Width * picture.Height; t.pixels > MaxImagePixels {
		return fmt.Errorf("%s: %w", path, ErrTooManyPixels)
	}
	t.TileWidth, t.TileHeight = max(t.TileWidth, picture.Width), max(t.TileHeight, picture.Height)
	t.Tiles, t.TileCount = append(t.Tiles, Tile{ID: id, Image: picture}), t.TileCount+1
	return nil
}

// NewCollection returns an empty tileset for Add, whose images each fill a cell whatever their size.
func NewCollection(name string) *Tileset {
	set := &Tileset{Name: name}
	set.kept = set.kept.Clone("tileset").Set("name", name).Set("tilerendersize", "grid").Set("columns", "0")
	return set
}

// AddFolder appends an embedded tileset of a folder's PNGs, in the order of their names.
func (m *Map) AddFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fault.NoPictures.About(folder, err)
	}
	set := NewCollection(filepath.Base(absolute(folder)))
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() || !strings.EqualFold(filepath.Ext(name), ".png") || strings.HasPrefix(name, ".") {
			continue
		}
		if err := set.Add(set.TileCount, filepath.Join(folder, entry.Name())); err != nil {
			return fault.BadImage.About(entry.Name(), err)
		}
	}
	switch {
	case set.TileCount == 0:
		return fault.NoPictures.About(folder, fmt.Errorf("%s has no PNG files", folder))
	case len(m.Tilesets) >= MaxTilesets:
		return fmt.Errorf("the map has its limit of %d tilesets", MaxTilesets)
	}
	m.Tilesets = append(m.Tilesets, TilesetRef{FirstGID: m.NextGID(), Embedded: set})
	return nil
}
