// Package folder looks after the database's file in the data folder: it backs it up, and sets it aside if it is damaged.
package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"threeroads/internal/atomicfile"
	"threeroads/internal/store/db"
)

// Folder is a data folder, which need not exist yet.
type Folder struct {
	dir    string
	opened fs.FileInfo // the file as Open found it
}

// At names a folder, and touches nothing.
func At(dir string) *Folder { return &Folder{dir: dir} }

// Path is where the database is.
func (f *Folder) Path() string { return filepath.Join(f.dir, "threeroads.db") }

// Open opens the database, making it if need be. Damage may still come to light later: see [db.DB.Check].
func (f *Folder) Open(ctx context.Context) (*db.DB, error) {
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return nil, err
	}
	// SQLite takes a file that has been cut to nothing for a new database.
	if f.opened, _ = os.Stat(f.Path()); f.opened != nil && f.opened.Size() == 0 && len(f.backups(automatic)) > 0 {
		return nil, fmt.Errorf("%w: it is empty", db.ErrDamaged)
	}
	return db.OpenFile(ctx, f.Path())
}

// SetAside renames a damaged database, which must be closed, and puts the latest sound backup on offer. It returns the new name.
func (f *Folder) SetAside(ctx context.Context) (string, error) {
	if now, err := os.Stat(f.Path()); err != nil || f.opened != nil && !os.SameFile(now, f.opened) {
		return f.Path(), nil //nolint:nilerr // another copy of the game has already done it
	}
	aside, err := atomicfile.SetAside(f.Path())
	if err != nil {
		return "", err
	}
	// A journal belongs with its database, and would be played into the next.
	if err := os.Rename(f.Path()+"-journal", aside+"-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return aside, f.offerBackup(ctx)
}
