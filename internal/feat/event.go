package feat

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/systems"
)

// Event is one of the simulation's moments, or the run being won or lost. The zero Event never happens.
type Event struct {
	name    string
	moment  *ecs.Event[components.Moment]
	outcome components.Outcome
}

// UnmarshalText reads an event's name.
func (e *Event) UnmarshalText(name []byte) error {
	e.name = string(name)
	for _, outcome := range []components.Outcome{components.Won, components.Lost} {
		if e.name == outcome.String() {
			e.outcome = outcome
			return nil
		}
	}
	moment, known := components.Moments()[e.name]
	if !known {
		return fmt.Errorf("%q is not a moment, nor won or lost", name)
	}
	e.moment = &moment
	return nil
}

func (e *Event) moments(w *systems.World) []components.Moment {
	if e.moment == nil {
		return nil
	}
	return e.moment.Read(w.ECS)
}

func (e *Event) ends(w *systems.World) bool {
	return e.outcome != components.Unfinished && e.outcome == w.Run().Outcome
}

// befell reports whether it has just happened to a player.
func (e *Event) befell(w *systems.World) bool {
	for _, moment := range e.moments(w) {
		if components.Player.Has(w.ECS, moment.Entity) {
			return true
		}
	}
	return e.ends(w)
}
