package dungeon

import (
	"errors"
	"fmt"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/systems"
)

// require reports a property that an object lacks.
func require(object *level.Object, name string) error {
	if object.Properties[name] == "" {
		return fault.NoProperty.About(name, fmt.Errorf("it needs the property %q", name))
	}
	return nil
}

// snap stands something that is a cell in size squarely on the cell that its feet are in.
func snap(a systems.Actor) {
	a.Teleport(standingIn(a, systems.CellAt(a.Position().Sub(fixed.V(0, 1)))))
}

func traits(a systems.Actor) *components.TraitsData {
	return components.Traits.Get(a.World.ECS, a.Entity)
}

// readTraits starts from the kind's stats.
func readTraits(a systems.Actor, object *level.Object) error {
	speed, chase, sight := a.Stats.Speed, a.Stats.ChaseSpeed, a.Stats.Sight.Range
	err := errors.Join(object.Properties.Read("speed", &speed), object.Properties.Read("chase_speed", &chase), object.Properties.Read("sight", &sight))
	*traits(a) = components.TraitsData{Speed: speed.Num(), ChaseSpeed: chase.Num(), Sight: sight.Num()}
	if sight := a.Sight(); sight != nil {
		sight.Range = traits(a).Sight
	}
	return err
}
