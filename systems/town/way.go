package town

import (
	"slices"

	"threeroads/internal/script"
	"threeroads/systems"
)

// Beyond is the ID of the map that something leads to, if it is a doorway.
func Beyond(a systems.Actor) string {
	if object := a.Object(); object != nil { // a player who has joined has none
		return object.Properties[toProperty]
	}
	return ""
}

// Sought returns what the story's task is to find or, if that is on another map, the doorway towards it.
// From a map that is off the task's way, that is its first doorway.
func Sought(w *systems.World) (sought systems.Actor, found bool) {
	task := script.Shipped().Task(story(w).Flags)
	if task.Seek == "" {
		return sought, false
	}
	here := slices.Index(task.Way, w.Level.ID)
	for a := range w.Actors(placed) {
		var leads bool
		switch here {
		case -1:
			leads = Beyond(a) != ""
		case len(task.Way) - 1:
			leads = a.Stats.Name == task.Seek
		default:
			leads = Beyond(a) == task.Way[here+1]
		}
		if leads && (!found || objectIndex(a) < objectIndex(sought)) {
			sought, found = a, true
		}
	}
	return sought, found
}
