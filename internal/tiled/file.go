package tiled

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"threeroads/internal/atomicfile"
	"threeroads/internal/tiled/tree"
)

// ReadFile returns the bytes of a map or of what it names, refusing unread a
// file past MaxFileBytes or one that might never end, such as a pipe.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > MaxFileBytes:
		return nil, fmt.Errorf("%s: %w", path, errTooLong)
	}
	return os.ReadFile(path)
}

// ParseFile is Parse of a file on the disk.
func ParseFile(path string) (*Map, error) {
	source, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, source)
}

// Save writes the map atomically, as XML or JSON by the extension of path. Its
// paths are rewritten to lead from there. The map itself does not change.
func (m *Map) Save(path string) error {
	if err := CheckName(path); err != nil {
		return err
	}
	root := writer{Map: m}.root()
	root.Walk(func(n *tree.Node) {
		if name := pathAttribute(n); n.Get(name) != "" {
			n.Set(name, m.rebase(n.Get(name), path))
		}
	})
	if strings.EqualFold(filepath.Ext(path), ".tmx") {
		return atomicfile.Write(path, root.XML())
	}
	return atomicfile.Write(path, root.JSON())
}

// CheckName refuses a path that is not named as a map is.
func CheckName(path string) error {
	if !slices.Contains([]string{".tmx", ".tmj", ".json"}, strings.ToLower(filepath.Ext(path))) {
		return fmt.Errorf("%s: a map's name ends in .tmx, .tmj or .json", path)
	}
	return nil
}

// pathAttribute returns which attribute of a node is a path, if any is.
func pathAttribute(n *tree.Node) string {
	switch {
	case n.Name == "tileset" || n.Name == "image":
		return "source"
	case n.Name == "object":
		return "template"
	case n.Name == "export":
		return "target"
	case (n.Name == "property" || n.Name == "item") && n.Get("type") == "file":
		return "value"
	}
	return ""
}

// rebase returns a path of the map as a file elsewhere would write it.
func (m *Map) rebase(written, file string) string {
	stays := m.File == "" || absolute(filepath.Dir(m.File)) == absolute(filepath.Dir(file))
	if stays && !filepath.IsAbs(written) || strings.Contains(written, ":/") && !filepath.IsAbs(written) { // an address, or another system's drive
		return written
	}
	return relative(filepath.Dir(file), resolve(m.File, written))
}
