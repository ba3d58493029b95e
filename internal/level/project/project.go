// Package project writes a folder that Tiled opens as a project, with the game's
// tilesets, its classes, and for each world a level to start from and one to learn from.
package project

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"threeroads/internal/atomicfile"
	"threeroads/internal/level"
)

// The project's own files.
const (
	FileName  = "threeroads.tiled-project"
	typesFile = "objecttypes.json" // where Tiled before 1.9 looks for classes
	// sessionFile says what Tiled opens with the project. Without it, Tiled 1.8 started on the project does not open even that.
	sessionFile = "threeroads.tiled-session"
)

type settings struct {
	Folders         []string  `json:"folders"`
	ObjectTypesFile string    `json:"objectTypesFile"`
	Commands        []command `json:"commands"`
	PropertyTypes   []kind    `json:"propertyTypes"`
}

type session struct {
	Project    string   `json:"project"`
	OpenFiles  []string `json:"openFiles"`
	ActiveFile string   `json:"activeFile"`
	Expanded   []string `json:"expandedProjectPaths"`
}

// command is a line of Tiled's Commands menu.
type command struct {
	Name       string `json:"name"`
	Command    string `json:"command"`
	Arguments  string `json:"arguments"`
	Enabled    bool   `json:"enabled"`
	Save       bool   `json:"saveBeforeExecute"`
	ShowOutput bool   `json:"showOutput"`
}

// Write fills a folder, making it if need be. A file that is there already is left as it is.
func Write(folder string) error {
	types, err := gatherTypes()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, name := range level.Tilesets() {
		if err := level.WriteTileset(folder, name); err != nil {
			return err
		}
	}
	run := func(what string) command {
		return command{"threeroads " + what, "threeroads", what + " %mapfile", true, true, true}
	}
	first := newName(level.Dungeon)
	return errors.Join(
		writeJSON(filepath.Join(folder, FileName), settings{[]string{"."}, typesFile, []command{run("play"), run("level check")}, types.kinds}),
		writeJSON(filepath.Join(folder, typesFile), types.objectTypes()),
		writeJSON(filepath.Join(folder, sessionFile), session{FileName, []string{first}, first, []string{"."}}),
		writeLevels(folder),
	)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func writeJSON[T any](path string, value T) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil || exists(path) {
		return err
	}
	return atomicfile.Write(path, append(text, '\n'))
}
