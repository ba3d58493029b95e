package level

import (
	"path/filepath"

	"threeroads/internal/tiled"
	"threeroads/resources"
)

// Load reads a map from disk. Tilesets that are not shipped are looked for
// where the map says, and are embedded in the level's Source.
func Load(path string) (*Level, error) {
	source, err := tiled.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := tiled.Parse(path, source)
	if err != nil {
		return nil, err
	}
	kit, err := OpenKit(resources.Levels)
	if err != nil {
		return nil, err
	}
	embedded := false
	for i, ref := range m.Tilesets {
		if ref.Embedded != nil || kit.hasTileset(ref.Source) {
			continue
		}
		if m.Tilesets[i].Embedded, err = readTilesetNear(path, ref); err != nil {
			return nil, err
		}
		m.Tilesets[i].Source, embedded = "", true
	}
	if embedded {
		return kit.Build(path, m)
	}
	return kit.build(path, m, source)
}

func readTilesetNear(mapPath string, ref tiled.TilesetRef) (*tiled.Tileset, error) {
	path := filepath.FromSlash(ref.Source)
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(mapPath), path)
	}
	source, err := tiled.ReadFile(path)
	if err != nil {
		return nil, errorAt(mapPath, ref.Line, "tileset %q is not a shipped one, and cannot be read: %w", ref.Source, err)
	}
	return tiled.ParseTileset(path, source)
}

// Parse reads a self-contained map, such as a Level's Source. It opens no file:
// the name gives the level its ID and errors their place.
func Parse(file string, source []byte) (*Level, error) {
	kit, err := OpenKit(resources.Levels)
	if err != nil {
		return nil, err
	}
	return kit.Parse(file, source)
}

// Build makes a level of a map built in memory, which must not change afterwards.
func Build(file string, m *tiled.Map) (*Level, error) {
	kit, err := OpenKit(resources.Levels)
	if err != nil {
		return nil, err
	}
	return kit.Build(file, m)
}
