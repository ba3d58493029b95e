// Package look reads the data that says how a game is drawn and how it
// sounds: settings, actors, effects and particles. docs/looks.md explains each field.
package look

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"threeroads/internal/gfx/particle"
)

// common names the actors and effects that serve every world.
const common = "common"

// Library reads looks from the looks folder of a file system, usually resources.Looks.
type Library struct{ Files fs.FS }

// Names lists the files of a folder, without their extensions.
func (l Library) Names(folder string) ([]string, error) {
	files, err := fs.Glob(l.Files, path.Join("looks", folder, "*.toml"))
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".toml")
	}
	return files, err
}

// Particles returns every kind of particle, by name.
func (l Library) Particles() (map[string]particle.Spec, error) {
	names, err := l.Names("particles")
	if err != nil {
		return nil, err
	}
	all := map[string]particle.Spec{}
	for _, name := range names {
		specs, file, err := read[map[string]particle.Spec](l.Files, "particles", name)
		if err != nil {
			return nil, err
		}
		for _, kind := range slices.Sorted(maps.Keys(specs)) {
			spec := specs[kind]
			if _, taken := all[kind]; taken {
				return nil, fmt.Errorf("%s: another file already has a particle named %q", file, kind)
			}
			if err := spec.Check(); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", file, kind, err)
			}
			all[kind] = spec
		}
	}
	return all, nil
}

// layers lists the files of a folder that apply to a world: the common one, then its own.
func (l Library) layers(folder, world string) ([]string, error) {
	names, err := l.Names(folder)
	return slices.DeleteFunc([]string{common, world}, func(name string) bool { return !slices.Contains(names, name) }), err
}

// read decodes one file, and also returns its path, for error messages.
func read[T any](files fs.FS, folder, name string) (value T, file string, err error) {
	file = path.Join("looks", folder, name+".toml")
	meta, err := toml.DecodeFS(files, file, &value)
	if err != nil {
		return value, file, fmt.Errorf("%s: %w", file, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return value, file, fmt.Errorf("%s: unknown key %q", file, unknown[0].String())
	}
	return value, file, nil
}

// oneOf reports a value that is not among the choices.
func oneOf[T ~string](key string, value T, choices ...T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s %q is not one of %q", key, value, choices)
	}
	return nil
}
