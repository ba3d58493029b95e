package level

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"threeroads/internal/atomicfile"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

// TilesetFolder holds the shipped tilesets: in a kit, in a Tiled project, and beside a saved map.
const TilesetFolder = "tilesets"

// Save writes a map atomically, as XML or JSON by its extension. The game needs
// no file for a shipped tileset, but Tiled does: one that is not on the disk is
// put in TilesetFolder beside the map.
func Save(m *tiled.Map, path string) error {
	if err := tiled.CheckName(path); err != nil {
		return err
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	saved := *m
	saved.Tilesets = slices.Clone(m.Tilesets)
	for i, ref := range m.Tilesets {
		name := tiled.BaseName(ref.Source)
		_, missing := os.Stat(tiled.Resolve(filepath.Dir(m.File), ref.Source))
		if ref.Embedded != nil || missing == nil && m.File != "" || !slices.Contains(Tilesets(), name) || ref.Tileset() != nil && !shippedStock().has(ref) {
			continue
		}
		if err := WriteTileset(folder, name); err != nil {
			return err
		}
		saved.Tilesets[i].Source = filepath.Join(folder, TilesetFolder, name)
	}
	return saved.Save(path)
}

// WriteTileset copies a shipped tileset and its image into a folder's TilesetFolder. It replaces no file.
func WriteTileset(folder, name string) error {
	source, err := fs.ReadFile(resources.Levels, tilesetFile(name))
	if err != nil {
		return err
	}
	set, err := tiled.ParseTileset(name, source)
	if err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(folder, TilesetFolder), 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	for _, file := range []string{tilesetFile(name), tilesetFile(set.Image.Source)} {
		path := filepath.Join(folder, filepath.FromSlash(file))
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		data, err := fs.ReadFile(resources.Levels, file)
		if err == nil {
			err = atomicfile.Write(path, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
