// Package project writes a folder that Tiled opens as a project, with the game's
// tilesets, its classes, and a level of each world to start from.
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
)

type settings struct {
	Folders         []string  `json:"folders"`
	ObjectTypesFile string    `json:"objectTypesFile"`
	Commands        []command `json:"commands"`
	PropertyTypes   []kind    `json:"propertyTypes"`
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
	problems := []error{
		writeJSON(filepath.Join(folder, FileName), settings{[]string{"."}, typesFile, []command{run("play"), run("level check")}, types.kinds}),
		writeJSON(filepath.Join(folder, typesFile), types.objectTypes()),
	}
	for _, world := range level.AllWorlds() {
		problems = append(problems, writeExample(world, filepath.Join(folder, string(world)+"-example.tmx")))
	}
	return errors.Join(problems...)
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

func writeExample(world level.World, path string) error {
	first, err := level.Shipped(world, "")
	if err != nil || exists(path) {
		return err
	}
	m, err := first.Map()
	if err != nil {
		return err
	}
	return level.Save(m, path)
}
