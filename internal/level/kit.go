package level

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"threeroads/internal/prop"
	"threeroads/internal/tiled"
)

// Kit is what maps are made of: the folders tilesets, props and levels.
// The package's functions use the shipped one.
type Kit struct {
	files fs.FS
	props map[string]*prop.Prop
}

// OpenKit reads a kit's props. The rest is read as maps ask for it.
func OpenKit(files fs.FS) (*Kit, error) {
	props, err := prop.Load(files, func(cell string) error {
		_, err := parseCell(cell)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Kit{files, props}, nil
}

// Parse is the package's Parse, with this kit.
func (k *Kit) Parse(file string, source []byte) (*Level, error) {
	m, err := tiled.Parse(file, source)
	if err != nil {
		return nil, err
	}
	return k.build(file, m, source)
}

// Build is the package's Build, with this kit.
func (k *Kit) Build(file string, m *tiled.Map) (*Level, error) {
	if err := m.CheckSize(); err != nil {
		return nil, errorAt(file, m.Line, "%w", err)
	}
	return k.build(file, m, m.Encode())
}

func (k *Kit) hasTileset(source string) bool {
	_, err := fs.Stat(k.files, tilesetFile(source))
	return err == nil
}

// tilesetFile returns where a kit keeps the tileset that a map calls source.
func tilesetFile(source string) string { return "tilesets/" + baseName(source) }

// baseName ends a path at either slash, since maps and replays cross between systems.
func baseName(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }

func stem(file string) string { return strings.TrimSuffix(baseName(file), path.Ext(baseName(file))) }

func errorAt(file string, line int, format string, args ...any) error {
	return &tiled.Error{File: file, Line: line, Err: fmt.Errorf(format, args...)}
}
