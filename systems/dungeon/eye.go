package dungeon

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const (
	alarm   fsm.Name = "alarm"
	turning fsm.Name = "turning"

	eyeTurn = fixed.One / 64 // radians a tick, near enough
)

// eye harms nobody, but raises the alarm while it sees a hero.
var eye = systems.Behaviour{
	Components: ecs.NewArchetype(components.Sight, components.Traits),
	Machine: systems.Mortal([]systems.State{
		{Name: systems.Idle, Update: func(a systems.Actor) { a.TurnTowards(a.PlacedFacing()) }},
		{Name: turning, Update: func(a systems.Actor) { lookRound(a, eyeTurn) }},
		{Name: alarm, Enter: soundAlarm, Update: watchQuarry},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, turning), To: alarm, When: systems.Actor.SeesPlayer},
		{From: fsm.In(systems.Idle), To: turning, When: turns},
		{From: fsm.In(alarm), To: systems.Idle, When: systems.Actor.TimeUp},
	}),
	Place: func(a systems.Actor, object *level.Object) error {
		_, err := object.Properties.Bool("turns")
		return errors.Join(err, readTraits(a, object))
	},
}

func turns(a systems.Actor) bool {
	set, _ := a.Object().Properties.Bool("turns") // checked when it was placed
	return set
}

func soundAlarm(a systems.Actor) {
	a.Wait(a.Stats.Sight.Memory)
	shout(a)
	summon(a)
}
