package dungeon

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const walk fsm.Name = "walk"

var hero = systems.Behaviour{
	Components: systems.Mobile.With(components.Player),
	Machine: systems.Fighter(systems.Idle, []systems.State{
		{Name: systems.Idle, Update: systems.Actor.Halt},
		{Name: walk, Update: stride},
		systems.Slashing(systems.Attack, aim),
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, walk), To: systems.Attack, When: systems.Presses(command.Attack)},
		{From: fsm.In(systems.Idle), To: walk, When: steering},
		{From: fsm.In(walk), To: systems.Idle, When: systems.Not(steering)},
		{From: fsm.In(systems.Attack), To: systems.Idle, When: systems.Actor.TimeUp},
	}),
}

func heading(a systems.Actor) fixed.Vec {
	held := a.Player().Held
	return fixed.V(held.X(), held.Y())
}

func steering(a systems.Actor) bool { return heading(a) != fixed.Vec{} }

// stride walks in any of eight directions at one speed.
func stride(a systems.Actor) {
	*a.Velocity() = heading(a).WithLen(a.Stats.Speed.Num())
	turn(a)
}

// turn faces the way held. On a diagonal the hero keeps the facing they had, so
// that they can sidestep with the sword still pointing at a foe.
func turn(a systems.Actor) {
	if heading(a).Dot(*a.Facing()) <= 0 {
		a.Face(heading(a).Cardinal())
	}
}

// aim lets a direction pressed with the attack choose where it lands.
func aim(a systems.Actor) {
	a.Halt()
	if a.Status().Age == 0 {
		turn(a)
	}
}
