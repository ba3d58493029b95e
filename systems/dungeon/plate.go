package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const pressed fsm.Name = "pressed"

var (
	// plate stays down once anything has been on it.
	plate = pressurePlate([]systems.Transition{
		{To: pressed, When: func(a systems.Actor) bool { return trodden(a) || underBlock(a) }},
	})
	// blockPlate is too stiff for a hero, and springs back.
	blockPlate = pressurePlate([]systems.Transition{
		{To: pressed, When: underBlock},
		{To: systems.Idle, When: systems.Not(underBlock)},
	})
)

func pressurePlate(transitions []systems.Transition) systems.Behaviour {
	return systems.Behaviour{
		Components: systems.Switching,
		Machine: fsm.New([]systems.State{
			{Name: systems.Idle},
			{Name: pressed, Enter: func(a systems.Actor) { a.Throw(true) }, Exit: func(a systems.Actor) { a.Throw(false) }},
		}, transitions),
		Place: func(a systems.Actor, _ *level.Object) error {
			snap(a)
			return nil
		},
	}
}

func underBlock(a systems.Actor) bool {
	for weight := range a.World.Actors(blocks) {
		if *weight.Position() == *a.Position() {
			return true
		}
	}
	return false
}

func hasPlate(w *systems.World, channel components.ChannelID) bool {
	for a := range w.Actors(ecs.NewQuery(components.Switch)) {
		if a.Channel() == channel {
			return true
		}
	}
	return false
}
