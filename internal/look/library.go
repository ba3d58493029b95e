// Package look reads the data that says how a game is drawn and how it
// sounds: settings, actors, effects and particles. docs/looks.md explains each field.
package look

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"threeroads/internal/datafile"
	"threeroads/internal/gfx/particle"
)

// common names the actors and effects that serve every world.
const common = "common"

// Library reads looks from the looks folder of a file system, usually resources.Looks.
type Library struct{ Files fs.FS }

// Names lists the files of a folder, without their extensions.
func (l Library) Names(folder string) ([]string, error) {
	files, err := fs.Glob(l.Files, pathOf(folder, "*"))
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".toml")
	}
	return files, err
}

// Particles returns every kind of particle, by name.
func (l Library) Particles() (map[string]*particle.Spec, error) {
	return datafile.ReadTables(l.Files, pathOf("particles", "*"), (*particle.Spec).Check)
}

// layers lists the files of a folder that apply to a world: the common one, then its own.
func (l Library) layers(folder, world string) ([]string, error) {
	names, err := l.Names(folder)
	return slices.DeleteFunc([]string{common, world}, func(name string) bool { return !slices.Contains(names, name) }), err
}

func pathOf(folder, name string) string { return "looks/" + folder + "/" + name + ".toml" }

// oneOf reports a value that is not among the choices.
func oneOf[T ~string](key string, value T, choices ...T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s %q is not one of %q", key, value, choices)
	}
	return nil
}
