package platformer

import (
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	run   fsm.Name = "run"
	jump  fsm.Name = "jump"
	fall  fsm.Name = "fall"
	slash fsm.Name = "slash"
)

var knight = systems.Behaviour{
	Components: systems.Jumper,
	Machine: systems.Fighter(systems.Idle, []systems.State{
		{Name: systems.Idle, Update: control},
		{Name: run, Update: control},
		{Name: jump, Update: control},
		{Name: fall, Update: control},
		systems.Slashing(slash, control),
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, run, jump, fall), To: slash, When: systems.Presses(command.Attack)},
		{From: fsm.In(slash), To: systems.Idle, When: systems.Both(systems.Actor.TimeUp, systems.Actor.Grounded)},
		{From: fsm.In(slash), To: fall, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Idle, run, fall), To: jump, When: systems.Actor.Rising},
		{From: fsm.In(jump), To: fall, When: systems.Not(systems.Actor.Rising)},
		{From: fsm.In(systems.Idle, run), To: fall, When: systems.Actor.Airborne},
		{From: fsm.In(systems.Idle, fall), To: run, When: systems.Both(systems.Actor.Grounded, steering)},
		{From: fsm.In(run, fall), To: systems.Idle, When: systems.Both(systems.Actor.Grounded, systems.Not(steering))},
	}),
}

func steering(a systems.Actor) bool { return a.Player().Held.X() != 0 }

// control runs and jumps. The knight cannot turn once a slash has begun.
func control(a systems.Actor) {
	direction, grip := a.Player().Held.X(), a.Stats.Acceleration.Num()
	if !a.Grounded() {
		grip = a.Stats.AirControl.Of(grip)
	}
	velocity := a.Velocity()
	velocity.X = velocity.X.Approach(fixed.Num(direction)*a.Stats.Speed.Num(), grip)
	if a.State() != slash || a.Status().Age == 0 {
		a.Face(fixed.V(direction, 0))
	}
	a.ControlJump()
}
