package horde

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	walk fsm.Name = "walk"
	dash fsm.Name = "dash"
)

var hero = systems.Behaviour{
	Components: systems.Mobile.With(components.Player, components.Ringer, components.Respawn),
	Machine: systems.Mortal([]systems.State{
		{Name: systems.Idle, Update: systems.Actor.Halt},
		{Name: walk, Update: stride},
		{Name: dash, Enter: beginDash, Exit: endDash},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, walk), To: dash, When: wantsDash},
		{From: fsm.In(dash), To: systems.Idle, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Idle), To: walk, When: systems.Actor.Steering},
		{From: fsm.In(walk), To: systems.Idle, When: systems.Not(systems.Actor.Steering)},
	}),
}

// Ringer is the timing of a hero's bells.
func Ringer(a systems.Actor) *components.RingerData {
	return components.Ringer.Get(a.World.ECS, a.Entity)
}

func stride(a systems.Actor) {
	*a.Velocity() = a.Heading().WithLen(a.Stats.Speed.Num() * fixed.Num(100+boost(a.World, stats.Clogs)) / 100)
	a.TurnToHeading()
}

func wantsDash(a systems.Actor) bool {
	return a.Player().Pressed.Has(command.Special|command.Jump) && Ringer(a).DashRest == 0
}

func beginDash(a systems.Actor) {
	tuning, way := a.Stats.Horde.Dash, *a.Facing()
	if a.Steering() {
		way = a.Heading()
	}
	*a.Velocity() = way.WithLen(a.Stats.ChaseSpeed.Num())
	// With no ground to refill them on, the assist's extra dashes come as a shorter rest.
	if extra := a.World.Commands.Orders().ExtraDashes(); extra != command.EndlessDashes {
		Ringer(a).DashRest = tuning.Every.Ticks() / (1 + extra)
	}
	a.Wait(tuning.Lasts)
	a.Shelter(tuning.Lasts)
	leave(a, stats.Salt)
}

func endDash(a systems.Actor) {
	if has(a.World, stats.Clapper) && !a.Dead() {
		toll(a)
	}
}
