package platformer

import (
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/systems"
)

// lesson is an area in which the buttons for a move are shown. It changes nothing.
var lesson = systems.Behaviour{
	Machine:    systems.Still,
	Components: ecs.NewArchetype(components.Lesson),
	Place: func(_ systems.Actor, object *level.Object) error {
		if move := object.Properties["move"]; !slices.Contains(Moves(), move) {
			return fault.BadProperty.About("move", fmt.Errorf("move is %q, not one of %q", move, Moves()))
		}
		return nil
	},
}

var lessons = ecs.NewQuery(components.Lesson)

// Moves names what a lesson can teach.
func Moves() []string { return []string{"jump", "attack", "dash", "wall_jump", "drop", "bounce"} }

// Lesson names the move taught where a player stands, or is empty.
func Lesson(w *systems.World) string { return propertyWherePlayerIs(w, lessons, "move") }

// propertyWherePlayerIs reads a property of the first of these areas that a player is in.
func propertyWherePlayerIs(w *systems.World, areas ecs.Query, name string) string {
	for area := range w.Actors(areas) {
		if visited(area) {
			return area.Object().Properties[name]
		}
	}
	return ""
}

// visited reports whether any part of a player is in an area.
func visited(area systems.Actor) bool {
	for player := range area.World.Actors(systems.LivingPlayers) {
		if area.Box().Overlaps(player.Box()) {
			return true
		}
	}
	return false
}
