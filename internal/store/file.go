package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"threeroads/internal/atomicfile"
	"threeroads/internal/store/db"
)

const (
	// SettingsVersion is the format that this build writes.
	SettingsVersion = 1
	// maxFileSize is far beyond any real file, in bytes.
	maxFileSize = 1 << 20
)

// content is what a file can hold.
type content interface{ check() error }

// file is a versioned JSON file and its contents.
type file[T content] struct {
	path     string
	data     T
	detached bool // the disk is neither read nor written
}

type envelope[T content] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// load replaces data with the file's, unless there is a fault or no file.
func (f *file[T]) load() *Fault {
	if f.detached {
		return nil
	}
	source, err := readStart(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return f.detach(Unreadable, err)
	}
	data, err := decode(source, f.data)
	if errors.Is(err, db.ErrNewer) {
		return f.detach(Newer, err)
	}
	if err != nil {
		return f.setAside(err)
	}
	f.data = data
	return nil
}

func (f *file[T]) save() *Fault {
	if f.detached {
		return nil
	}
	// A newer game may have run since this one started.
	if source, err := readStart(f.path); err == nil && errors.Is(checkVersion(source), db.ErrNewer) {
		return f.detach(Newer, db.ErrNewer)
	}
	source, err := json.MarshalIndent(envelope[T]{SettingsVersion, f.data}, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(f.path), 0o700)
	}
	if err == nil {
		err = atomicfile.Write(f.path, append(source, '\n'))
	}
	if err != nil {
		return &Fault{Unsaved, f.path, err}
	}
	return nil
}

func (f *file[T]) detach(kind FaultKind, cause error) *Fault {
	f.detached = true
	return &Fault{kind, f.path, cause}
}

func (f *file[T]) setAside(cause error) *Fault {
	aside, err := atomicfile.SetAside(f.path)
	if err != nil {
		return f.detach(Unreadable, errors.Join(cause, err))
	}
	return &Fault{Damaged, aside, cause}
}

// readStart reads at most maxFileSize bytes. A longer file is cut short, and so fails to parse.
func readStart(path string) ([]byte, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	source, err := io.ReadAll(io.LimitReader(opened, maxFileSize))
	return source, errors.Join(err, opened.Close())
}

func checkVersion(source []byte) error {
	var header struct{ Version int }
	switch err := json.Unmarshal(source, &header); {
	case err != nil:
		return err
	case header.Version > SettingsVersion:
		return db.ErrNewer
	case header.Version < 1:
		return errors.New("it has no version")
	}
	return nil
}

func decode[T content](source []byte, defaults T) (T, error) {
	if err := checkVersion(source); err != nil {
		return defaults, err
	}
	parsed := envelope[T]{Data: defaults}
	decoder := json.NewDecoder(bytes.NewReader(source))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&parsed); err != nil {
		return defaults, err
	}
	return parsed.Data, parsed.Data.check()
}
