package level

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"threeroads/internal/tiled"
	"threeroads/resources"
)

// stock is the tilesets that a kit comes with.
type stock struct {
	files     fs.FS
	originals map[string]func() (*tiled.Tileset, error) // by file; each is parsed when first wanted
}

func newStock(files fs.FS) stock {
	s := stock{files, map[string]func() (*tiled.Tileset, error){}}
	names, _ := fs.Glob(files, tilesetFile("*.tsx")) // the pattern is well formed
	for _, file := range names {
		s.originals[file] = sync.OnceValues(func() (*tiled.Tileset, error) {
			source, err := fs.ReadFile(files, file)
			if err != nil {
				return nil, err
			}
			return tiled.ParseTileset(file, source)
		})
	}
	return s
}

func shippedStock() stock { return newStock(resources.Levels) }

// Tilesets returns the file names of the shipped tilesets, such as "tower.tsx".
func Tilesets() []string {
	files, _ := fs.Glob(resources.Levels, tilesetFile("*.tsx")) // the pattern is well formed
	for i, file := range files {
		files[i] = tiled.BaseName(file)
	}
	return files
}

// Link reads the tilesets, templates and images that a map does not have yet.
// A shipped tileset stands in for a missing file of its name.
func Link(m *tiled.Map) error { return m.Link(shippedStock().finder(tiled.ReadFile)) }

// noDisk stands for the disk where a map must stand alone, as a replay's does.
func noDisk(string) ([]byte, error) {
	return nil, errors.New("it is neither shipped nor held in the map")
}

func (s stock) finder(read func(path string) ([]byte, error)) tiled.Finder {
	return func(path string, owner *tiled.Tileset) ([]byte, error) {
		data, err := read(path)
		if err != nil && (owner == nil && strings.HasSuffix(path, ".tsx") || owner != nil && s.like(owner) != nil) {
			if data, missing := fs.ReadFile(s.files, tilesetFile(path)); missing == nil {
				return data, nil
			}
		}
		return data, err
	}
}

// like returns the stock tileset that a set is a copy of, perhaps an edited or an older one, or else nil.
func (s stock) like(set *tiled.Tileset) *tiled.Tileset {
	parse := s.originals[tilesetFile(set.Name+".tsx")]
	if parse == nil {
		return nil
	}
	original, err := parse()
	if err != nil {
		return nil
	}
	shared := min(len(set.Tiles), len(original.Tiles))
	if shared == 0 || !slices.EqualFunc(set.Tiles[:shared], original.Tiles[:shared], func(a, b tiled.Tile) bool { return a.ID == b.ID && a.Class == b.Class }) {
		return nil
	}
	return original
}

// has reports whether a map's external tileset is one that every copy of the game has, unchanged.
func (s stock) has(ref tiled.TilesetRef) bool {
	set := ref.Tileset()
	if ref.Embedded != nil || set == nil || tiled.BaseName(ref.Source) != set.Name+".tsx" {
		return false
	}
	original := s.like(set)
	return original != nil && bytes.Equal(original.Encode(), set.Encode())
}

// tilesetFile returns where a kit keeps the tileset, or the file of one, that a map calls source.
func tilesetFile(source string) string { return TilesetFolder + "/" + tiled.BaseName(source) }
