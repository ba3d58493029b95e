package level

import (
	"io/fs"
	"path"
	"strings"
	"sync"

	"threeroads/internal/prop"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

// Kit is what maps are made of: the folders tilesets, props and levels.
// The package's functions use the shipped one. A Kit never reads the disk.
type Kit struct {
	stock
	props map[string]*prop.Prop
}

// ShippedKit returns the game's own kit. Nothing changes a kit, so it is read once and shared.
func ShippedKit() (*Kit, error) { return shippedKit() }

var shippedKit = sync.OnceValues(func() (*Kit, error) { return OpenKit(resources.Levels) })

// OpenKit reads a kit's props. The rest is read as maps ask for it.
func OpenKit(files fs.FS) (*Kit, error) {
	props, err := prop.Load(files, func(cell string) error {
		_, err := parseCell(cell)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Kit{newStock(files), props}, nil
}

// Parse is the package's Parse, with this kit.
func (k *Kit) Parse(file string, source []byte) (*Level, error) {
	m, err := tiled.Parse(file, source)
	if err != nil {
		return nil, err
	}
	if err := m.Link(k.finder(noDisk)); err != nil {
		return nil, err
	}
	built, err := whole(k.build(file, m, source))
	if err == nil {
		built.palette.dropUnseenObjects(m.Layers)
	}
	return built, err
}

// Build is the package's Build, with this kit.
func (k *Kit) Build(file string, m *tiled.Map) (*Level, error) {
	if err := m.Link(k.finder(noDisk)); err != nil {
		return nil, err
	}
	built, err := whole(k.build(file, m, nil))
	if err == nil {
		built.Source = m.Pack(k.has)
	}
	return built, err
}

func stem(file string) string {
	name := tiled.BaseName(file)
	return strings.TrimSuffix(name, path.Ext(name))
}
