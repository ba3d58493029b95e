package platformer

import (
	"errors"
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

// Revealed is the state of a sham wall that a knight has walked into.
const Revealed fsm.Name = "revealed"

// shamWall looks like masonry, and hides what is behind it until a knight steps in. It stops nothing.
var shamWall = systems.Behaviour{
	Components: ecs.NewArchetype(components.Sham),
	Machine: fsm.New([]systems.State{{Name: idle}, {Name: Revealed}},
		[]systems.Transition{{From: fsm.In(idle), To: Revealed, When: visited}}),
	Place: func(_ systems.Actor, object *level.Object) error {
		if object.Width == 0 || object.Height == 0 {
			return fault.NoArea.Mark(errors.New("it must be a rectangle"))
		}
		if stone := object.Properties["stone"]; !slices.Contains(Stones(), stone) {
			return fault.BadProperty.About("stone", fmt.Errorf("stone is %q, not one of %q", stone, Stones()))
		}
		return nil
	},
}

// ShamWalls matches them all, revealed or not.
var ShamWalls = ecs.NewQuery(components.Sham)

// Stones names what a sham wall can seem to be built of.
func Stones() []string { return []string{"abbey", "catacomb", "rampart"} }
