package systems

import (
	"cmp"
	"fmt"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
)

// Behaviour is the code behind a row of stats, which names it.
type Behaviour struct {
	Machine      *fsm.Machine[Actor]
	Components   ecs.Archetype // beyond those that everything has
	Flying, Wary bool          // for its Body

	// Place is optional. It reads the properties of the object that an actor was placed as.
	Place func(Actor, *level.Object) error
}

// sharedBehaviours can be named by the rows of any world.
var sharedBehaviours = map[string]Behaviour{
	"pickup":    {Machine: Still, Components: ecs.NewArchetype(components.Pickup)},
	"goal":      {Machine: Still, Components: ecs.NewArchetype(components.Goal)},
	"obstacle":  {Machine: Still},
	"breakable": breakable,
	"shot":      shot,
	"arena":     arena,
	"gate":      gate,
}

// Mobile is what anything needs to move and be stopped by walls.
var Mobile = ecs.NewArchetype(components.Velocity, components.Body)

var everything = ecs.NewArchetype(components.Kind, components.Origin, components.State,
	components.Position, components.Previous, components.Size, components.Facing)

// kind joins a row to its behaviour.
type kind struct {
	Behaviour
	stats  *stats.Row
	states []fsm.Name
}

func (w *World) bindKinds(behaviours map[string]Behaviour) error {
	w.kinds = make([]kind, len(w.Stats.Rows())+1)
	for _, row := range w.Stats.Rows() {
		behaviour, ok := behaviours[row.Behaviour]
		if !ok {
			behaviour, ok = sharedBehaviours[cmp.Or(row.Behaviour, "obstacle")]
		}
		if !ok {
			return fmt.Errorf("the stats of %s name the behaviour %q, which the %s does not have", row.Name, row.Behaviour, w.Level.World)
		}
		behaviour.Components = behaviour.Components.Union(everything)
		if behaviour.Machine != Still {
			behaviour.Components = behaviour.Components.With(components.Thinker)
		}
		if row.Health > 0 {
			behaviour.Components = behaviour.Components.With(components.Health)
		}
		if row.Touch.Damage > 0 {
			behaviour.Components = behaviour.Components.With(components.Harmful)
		}
		w.kinds[row.ID] = kind{behaviour, row, behaviour.Machine.Names()}
	}
	return nil
}

// States names the states of a kind, in the order that its State counts them.
// A row with no behaviour is never spawned, and has none.
func (w *World) States(id stats.ID) []fsm.Name {
	if w.kinds[id].stats.Behaviour == "" {
		return nil
	}
	return w.kinds[id].states
}
