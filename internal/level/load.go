package level

import (
	"bytes"
	"errors"
	"io/fs"

	"threeroads/internal/tiled"
)

// OpenMap reads a map from disk, in XML or JSON, with its tilesets, templates and
// images. If only some of those fail, it returns the map as well as the error.
func OpenMap(path string) (*tiled.Map, error) {
	m, err := tiled.ParseFile(path)
	if err != nil {
		return nil, err
	}
	return m, Link(m)
}

// Load reads a level from disk. Whatever it needs that is not shipped is packed into its Source.
func Load(path string) (*Level, error) {
	source, err := tiled.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := tiled.Parse(path, source)
	if err != nil {
		return nil, err
	}
	kit, err := ShippedKit()
	if err != nil {
		return nil, err
	}
	// A file that stands alone is its own Source, so a copy of a shipped level is that level.
	alone := bytes.HasPrefix(source, []byte("<"))
	err = m.Link(kit.finder(func(needed string) ([]byte, error) {
		data, err := tiled.ReadFile(needed)
		alone = alone && (err != nil || kit.holds(needed, data))
		return data, err
	}))
	if err != nil {
		return nil, err
	}
	if !alone || !kit.hasAll(m) {
		source = m.Pack(kit.has)
	}
	return whole(kit.build(path, m, source))
}

func (s stock) holds(path string, data []byte) bool {
	own, err := fs.ReadFile(s.files, tilesetFile(path))
	return err == nil && bytes.Equal(own, data)
}

// hasAll reports whether every picture of a map is in a stock tileset.
func (s stock) hasAll(m *tiled.Map) bool {
	for _, ref := range m.Tilesets {
		if !s.has(ref) {
			return false
		}
	}
	for _, layer := range m.Leaves() {
		if !layer.Image.Empty() {
			return false
		}
	}
	return true
}

// Parse reads a self-contained map, such as a Level's Source. It opens no file:
// the name gives the level its ID and errors their place.
func Parse(file string, source []byte) (*Level, error) {
	kit, err := ShippedKit()
	if err != nil {
		return nil, err
	}
	return kit.Parse(file, source)
}

// Build links a map and makes a level of it. The map must not change afterwards.
func Build(file string, m *tiled.Map) (*Level, error) {
	kit, err := ShippedKit()
	if err != nil {
		return nil, err
	}
	if err := Link(m); err != nil {
		return nil, err
	}
	return kit.Build(file, m)
}

// Salvage is Build for finding a map's problems. It joins them all, and returns
// a level of whatever is sound, with no Source, unless the map as a whole is not.
func Salvage(file string, m *tiled.Map) (*Level, error) {
	kit, err := ShippedKit()
	if err != nil {
		return nil, err
	}
	linkErr := Link(m)
	sound, err := kit.build(file, m, nil)
	return sound, errors.Join(linkErr, err)
}

// whole drops a level that has problems.
func whole(built *Level, err error) (*Level, error) {
	if err != nil {
		return nil, err
	}
	return built, nil
}

// Map returns a copy of the level's map to edit, as if it had been built in memory.
func (l *Level) Map() (*tiled.Map, error) {
	m, err := tiled.Parse(l.File, l.Source)
	if err != nil {
		return nil, err
	}
	err = m.Link(l.stock.finder(noDisk))
	m.File = ""
	return m, err
}

// Files lists the tilesets, templates and images that the level's file names.
func (l *Level) Files() []string { return l.palette.m.Files() }
