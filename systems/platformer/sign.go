package platformer

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/systems"
)

// sign is read by whoever stands near it, and holds nobody up.
var sign = systems.Behaviour{
	Machine:    systems.Still,
	Components: ecs.NewArchetype(components.Signpost),
	Place: func(_ systems.Actor, object *level.Object) error {
		if object.Properties["text"] == "" {
			return fault.NoProperty.About("text", errors.New(`it needs a property "text"`))
		}
		return nil
	},
}

var signs = ecs.NewQuery(components.Signpost)

// SignText is the text or message ID of the sign that a player is at, or is empty.
func SignText(w *systems.World) string { return propertyWherePlayerIs(w, signs, "text") }
