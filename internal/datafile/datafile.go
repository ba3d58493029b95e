// Package datafile reads the game's TOML files, strictly: a key that nothing
// reads is most likely a typing mistake, so it is an error.
package datafile

import (
	"fmt"
	"io/fs"

	"github.com/BurntSushi/toml"
)

// Read decodes one file into value. Its errors name the file.
func Read[T any](files fs.FS, name string, value *T) error {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	return Decode(name, string(source), value)
}

// Decode is Read for text that is already in hand.
func Decode[T any](name, text string, value *T) error {
	meta, err := toml.Decode(text, value)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("%s: unknown key %q", name, unknown[0].String())
	}
	return nil
}

// ReadTables gathers the top-level tables of every file that matches pattern.
// It passes each to finish, which may fill in defaults or refuse it.
func ReadTables[T any](files fs.FS, pattern string, finish func(*T) error) (map[string]*T, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	all, origins := map[string]*T{}, map[string]string{}
	for _, name := range names {
		var tables map[string]*T
		if err := Read(files, name, &tables); err != nil {
			return nil, err
		}
		for key, table := range tables {
			if origin, taken := origins[key]; taken {
				return nil, fmt.Errorf("%s: [%s] is already in %s", name, key, origin)
			}
			if err := finish(table); err != nil {
				return nil, fmt.Errorf("%s: [%s]: %w", name, key, err)
			}
			all[key], origins[key] = table, name
		}
	}
	return all, nil
}
