// Package recovery keeps copies of unsaved levels, which outlive a crash or a kill.
package recovery

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"

	"threeroads/internal/atomicfile"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// A copy is a map, and beside it the path of the file that it is to be saved to.
const (
	mapExtension    = ".tmx"
	originExtension = ".origin"
)

// Copy is the place where one editor keeps its unsaved level.
type Copy struct{ stem string }

// New returns an unused place in a folder. Newer ones sort later.
func New(folder string) Copy { return Copy{filepath.Join(folder, uuid.Must(uuid.NewV7()).String())} }

// List returns the copies in a folder, newest first.
func List(folder string) []Copy {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none to offer
	var copies []Copy
	for _, entry := range slices.Backward(entries) {
		if stem, isMap := strings.CutSuffix(entry.Name(), mapExtension); isMap {
			copies = append(copies, Copy{filepath.Join(folder, stem)})
		}
	}
	return copies
}

// Write replaces the copy, whole or not at all. origin is the level's own file, or "" if it has none yet.
func (c Copy) Write(m *tiled.Map, origin string) error {
	if err := os.MkdirAll(filepath.Dir(c.stem), 0o755); err != nil {
		return err
	}
	if err := atomicfile.Write(c.stem+originExtension, []byte(origin)); err != nil {
		return err
	}
	return level.Save(m, c.stem+mapExtension)
}

// Read returns the level as it was last written. As with level.OpenMap, a map that lacks an image comes with its error.
func (c Copy) Read() (m *tiled.Map, origin string, err error) {
	path, _ := os.ReadFile(c.stem + originExtension) // without it, the level is saved as a new one
	m, err = level.OpenMap(c.stem + mapExtension)
	return m, string(path), err
}

// Discard removes the copy, if there is one.
func (c Copy) Discard() error {
	for _, extension := range []string{mapExtension, originExtension} {
		if err := os.Remove(c.stem + extension); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (c Copy) exists() bool {
	_, err := os.Stat(c.stem + mapExtension)
	return err == nil
}
