// Package recovery keeps copies of unsaved levels, which outlive a crash or a kill.
package recovery

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/google/uuid"

	"threeroads/internal/atomicfile"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// A copy is a map. Beside it are the path of the file that it is to be saved to,
// and a file that its editor holds locked. The system lets go of that when the editor dies.
const (
	mapExtension    = ".tmx"
	originExtension = ".origin"
	lockExtension   = ".lock"
)

// Copy is the place where one editor keeps its unsaved level.
type Copy struct {
	stem string
	lock *flock.Flock
}

// ErrInUse means that another editor is keeping its level there.
var ErrInUse = errors.New("another editor has this copy")

func at(folder, name string) Copy {
	stem := filepath.Join(folder, name)
	return Copy{stem, flock.New(stem + lockExtension)}
}

// New returns an unused place in a folder. Newer ones sort later.
func New(folder string) Copy { return at(folder, uuid.Must(uuid.NewV7()).String()) }

// List returns the copies in a folder that no running editor is keeping, newest first.
func List(folder string) []Copy {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none to offer
	var copies []Copy
	for _, entry := range slices.Backward(entries) {
		name, isMap := strings.CutSuffix(entry.Name(), mapExtension)
		if c := at(folder, name); isMap && c.Claim() == nil {
			_ = c.lock.Unlock() // it fails only if the lock has gone already
			copies = append(copies, c)
		}
	}
	return copies
}

// Claim hides the copy from other editors, until it is discarded.
func (c Copy) Claim() error {
	if got, err := c.lock.TryLock(); !got && err == nil { // on a disk that has no locks, a copy is still worth having
		return ErrInUse
	}
	return nil
}

// Write replaces the copy, whole or not at all. origin is the level's own file, or "" if it has none yet.
func (c Copy) Write(m *tiled.Map, origin string) error {
	if err := os.MkdirAll(filepath.Dir(c.stem), 0o755); err != nil {
		return err
	}
	if err := c.Claim(); err != nil {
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

// Discard removes the copy, if there is one and no other editor has it.
func (c Copy) Discard() error {
	if err := c.Claim(); err != nil {
		return err
	}
	// Windows cannot remove a file that is locked.
	return errors.Join(c.remove(mapExtension), c.remove(originExtension), c.lock.Unlock(), c.remove(lockExtension))
}

func (c Copy) remove(extension string) error {
	if err := os.Remove(c.stem + extension); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (c Copy) exists() bool {
	_, err := os.Stat(c.stem + mapExtension)
	return err == nil
}
