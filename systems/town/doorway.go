package town

import (
	"fmt"
	"io/fs"
	"slices"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/resources"
	"threeroads/systems"
)

const (
	toProperty = "to"
	// doorstep is how far outside a doorway the middle of a hero arrives.
	doorstep = 10 * fixed.One
)

// doorway leads to another of the town's maps.
var doorway = systems.Behaviour{
	Place: func(_ systems.Actor, object *level.Object) error {
		if _, err := fs.Stat(resources.Levels, mapFile(object.Properties[toProperty])); err != nil {
			return fault.BadProperty.About(toProperty, fmt.Errorf("its property %q is %q, which is not one of the town's maps", toProperty, object.Properties[toProperty]))
		}
		return nil
	},
	Machine: fsm.New([]systems.State{{Name: systems.Idle, Update: admit}}, nil),
}

func mapFile(id string) string { return "levels/" + string(level.Town) + "/" + id + ".tmx" }

// admit takes a hero who is in the doorway, or who pushes at one that is set in a wall.
func admit(door systems.Actor) {
	w := door.World
	for hero := range w.Actors(systems.Players) {
		box := hero.Box()
		if hero.Heading().Dot(*door.Facing()) < 0 {
			box = box.Moved(door.Facing().Scale(-fixed.One))
		}
		if box.Overlaps(door.Box()) && !Talking(w) && w.Run().Outcome == components.Unfinished {
			story(w).Door = objectIndex(door)
			hero.Announce(components.Crossed)
			w.Leave()
			return
		}
	}
}

// mapBeyond is a [systems.Passage].
func mapBeyond(from *systems.World, _ uint64) (*level.Level, error) {
	file := mapFile(from.Level.Objects[story(from).Door].Properties[toProperty])
	source, err := fs.ReadFile(resources.Levels, file)
	if err != nil {
		return nil, err
	}
	return level.Parse(file, source)
}

// arrive brings the story along, and stands the heroes outside the doorway back. With none, they are at the start.
func arrive(from, to *systems.World) {
	story(to).Flags = story(from).Flags
	showObjects(to)
	back := slices.IndexFunc(to.Level.Objects, func(o level.Object) bool { return o.Properties[toProperty] == from.Level.ID })
	for door := range to.Actors(placed) {
		if back < 0 || door.Object() != &to.Level.Objects[back] {
			continue
		}
		way, half := *door.Facing(), door.Box().Max.Sub(door.Centre())
		middle := door.Centre().Add(way.Scale(way.Dot(half).Abs() + doorstep))
		for hero := range to.Actors(systems.Players) {
			hero.Teleport(middle.Add(hero.Position().Sub(hero.Centre())))
			hero.Face(way)
		}
	}
}
