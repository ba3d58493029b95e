package level

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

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
	levels, err := k.Levels(world)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, level := range levels {
		if id == "" || level.ID == id {
			return level, nil
		}
		ids = append(ids, level.ID)
	}
	return nil, fmt.Errorf("the %s has no level %q, only: %s", world, id, strings.Join(ids, ", "))
}

// Levels returns a world's levels in play order.
func (k *Kit) Levels(world World) ([]*Level, error) {
	if _, err := ParseWorld(string(world)); err != nil {
		return nil, err
	}
	files, err := fs.Glob(k.files, levelFile(world, "*"))
	if err != nil {
		return nil, err
	}
	levels := make([]*Level, len(files))
	for i, file := range files {
		if levels[i], err = k.read(world, file); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(levels, func(a, b *Level) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID)) })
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
