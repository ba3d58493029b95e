package platformer

import (
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	limp     fsm.Name = "limp"
	stirring fsm.Name = "stirring"
	flying   fsm.Name = "flying"
)

// pennant tells the player what the wind beside it is doing, and is about to do.
var pennant = systems.Behaviour{
	Machine: fsm.New([]systems.State{
		{Name: limp},
		{Name: stirring, Enter: pointDownwind},
		{Name: flying, Enter: pointDownwind},
	}, []systems.Transition{
		{To: flying, When: crosswindThat(Blows)},
		{To: stirring, When: crosswindThat(Gathers)},
		{From: fsm.In(flying), To: limp, When: systems.Not(crosswindThat(Blows))},
	}),
}

// crosswind returns the first sideways wind that touches a pennant.
func crosswind(a systems.Actor) (systems.Actor, bool) {
	for wind := range a.World.Actors(Winds) {
		if wind.Facing().Y == 0 && wind.Box().Overlaps(a.Box()) {
			return wind, true
		}
	}
	return systems.Actor{}, false
}

func crosswindThat(does func(systems.Actor) bool) func(systems.Actor) bool {
	return func(a systems.Actor) bool {
		wind, found := crosswind(a)
		return found && does(wind)
	}
}

func pointDownwind(a systems.Actor) {
	if wind, found := crosswind(a); found {
		a.Face(*wind.Facing())
	}
}
