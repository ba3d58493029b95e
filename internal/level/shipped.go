package level

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"threeroads/resources"
)

// List returns the shipped levels in play order: by world, then Order, then ID.
func List() ([]*Level, error) {
	kit, err := ShippedKit()
	if err != nil {
		return nil, err
	}
	var all []*Level
	for _, world := range Worlds() {
		levels, err := kit.Levels(world)
		if err != nil {
			return nil, err
		}
		all = append(all, levels...)
	}
	return all, nil
}

// Shipped returns a world's level with that ID, or its first if id is empty.
func Shipped(world World, id string) (*Level, error) {
	kit, err := ShippedKit()
	if err != nil {
		return nil, err
	}
	return kit.Level(world, id)
}

// IsShipped reports whether a map is, to the byte, the shipped level of that world and ID.
func IsShipped(world World, id, source string) bool {
	shipped, err := fs.ReadFile(resources.Levels, levelFile(world, id))
	return err == nil && string(shipped) == source
}

// Level returns a world's level with that ID, or its first if id is empty.
func (k *Kit) Level(world World, id string) (*Level, error) {
	if _, err := fs.Stat(k.files, levelFile(world, id)); err == nil && !strings.Contains(id, "/") {
		return k.read(world, levelFile(world, id))
	}
	headings, err := readHeadings(k.files, world)
	if err != nil {
		return nil, err
	}
	if id == "" && len(headings) > 0 {
		return k.read(world, levelFile(world, headings[0].ID))
	}
	var ids []string
	for _, heading := range headings {
		ids = append(ids, heading.ID)
	}
	return nil, fmt.Errorf("the %s has no level %q, only: %s", world, id, strings.Join(ids, ", "))
}

// Levels returns a world's levels in play order. It reads them side by side.
func (k *Kit) Levels(world World) ([]*Level, error) {
	headings, err := readHeadings(k.files, world)
	if err != nil {
		return nil, err
	}
	levels, problems := make([]*Level, len(headings)), make([]error, len(headings))
	var readers sync.WaitGroup
	for i, heading := range headings {
		readers.Go(func() { levels[i], problems[i] = k.read(world, levelFile(world, heading.ID)) })
	}
	readers.Wait()
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return levels, nil
}

func (k *Kit) read(world World, file string) (*Level, error) {
	source, err := fs.ReadFile(k.files, file)
	if err != nil {
		return nil, err
	}
	level, err := k.Parse(file, source)
	if err == nil && level.World != world {
		return nil, fmt.Errorf("%s: its world is %s, but its folder is %s", file, level.World, world)
	}
	return level, err
}

func levelFile(world World, id string) string { return "levels/" + string(world) + "/" + id + ".tmx" }
