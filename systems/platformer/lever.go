package platformer

import (
	"threeroads/components"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	off    fsm.Name = "off"
	on     fsm.Name = "on"
	timing fsm.Name = "timing"
)

// lever is a switch. It is hurt like anything else, and takes that as its cue.
// Another hit winds a timed one up again.
var lever = systems.Behaviour{
	Components: systems.Switching.With(components.Hold),
	Place:      placeLever,
	Machine: fsm.New([]systems.State{
		{Name: off},
		{Name: on, Enter: throw, Update: mend},
		{Name: timing, Enter: throw, Update: mend, Exit: systems.Actor.Release},
	}, []systems.Transition{
		{From: fsm.In(off, timing), To: timing, When: systems.Both(systems.Actor.Struck, timed)},
		{From: fsm.In(off), To: on, When: systems.Actor.Struck},
		{From: fsm.In(timing), To: off, When: systems.Actor.TimeUp},
	}),
}

func placeLever(a systems.Actor, object *level.Object) error {
	var hold stats.Duration
	err := object.Properties.Read("seconds", &hold)
	components.Hold.Set(a.World.ECS, a.Entity, hold.Ticks())
	return err
}

func timed(a systems.Actor) bool { return *components.Hold.Get(a.World.ECS, a.Entity) > 0 }

func throw(a systems.Actor) {
	a.Status().Timer = *components.Hold.Get(a.World.ECS, a.Entity)
	a.Throw(true)
}

func mend(a systems.Actor) { a.Heal(a.Health().Most) }
