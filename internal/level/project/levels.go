package project

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"

	"threeroads/internal/edit/starter"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

func newName(world level.World) string { return string(world) + "-new.tmx" }

// writeLevels writes, for each world, the level that the editor starts with and the first that the game ships.
func writeLevels(folder string) error {
	worlds, err := starter.Load()
	kit, kitErr := level.ShippedKit()
	if err := errors.Join(err, kitErr); err != nil {
		return err
	}
	for _, world := range worlds {
		blank, err := world.New(string(world.Name), world.Styles[0], image.Pt(world.Size[0], world.Size[1]), func(id string) string { return id })
		example, exampleErr := firstShipped(world.Name)
		if err := errors.Join(err, exampleErr); err != nil {
			return err
		}
		for name, m := range map[string]*tiled.Map{newName(world.Name): blank, string(world.Name) + "-example.tmx": example} {
			if path := filepath.Join(folder, name); !exists(path) {
				label(m, kit)
				err = errors.Join(err, level.Save(m, path))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func firstShipped(world level.World) (*tiled.Map, error) {
	first, err := level.Shipped(world, "")
	if err != nil {
		return nil, err
	}
	return first.Map()
}

// label names each entity for its class. Tiled draws every point as the same pin, and shows only its name.
func label(m *tiled.Map, kit *level.Kit) {
	for _, layer := range m.Leaves() {
		for i := range layer.Objects {
			if o := &layer.Objects[i]; kit.Prop(o.Class) == nil {
				o.Name = cmp.Or(o.Name, o.Class)
			}
		}
	}
}
