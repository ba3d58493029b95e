package platformer

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	idle               = systems.Idle
	run       fsm.Name = "run"
	jump      fsm.Name = "jump"
	fall      fsm.Name = "fall"
	wallSlide fsm.Name = "wall_slide"
	dash      fsm.Name = "dash"
	slash     fsm.Name = "slash"
	secondHit fsm.Name = "slash_up"
	airSlash  fsm.Name = "air_slash"
	plunge    fsm.Name = "plunge"
	// Fallen is the knight's state between a pit or spikes and his return.
	Fallen fsm.Name = "fallen"
)

var (
	free     = fsm.In(idle, run, jump, fall, wallSlide)
	swinging = fsm.In(slash, secondHit, airSlash, plunge)
)

var knight = systems.Behaviour{
	Components: systems.Jumper.With(components.Knight, components.Rider, components.Respawn),
	Place:      beginAtStart,
	Machine: systems.Mortal([]systems.State{
		{Name: idle, Update: control},
		{Name: run, Update: control},
		{Name: jump, Update: control},
		{Name: fall, Update: control},
		{Name: wallSlide, Update: slide},
		{Name: dash, Enter: startDash, Exit: endDash},
		swing(slash, func(row *stats.Row) *stats.Attack { return &row.Attack }),
		swing(secondHit, func(row *stats.Row) *stats.Attack { return &row.Knight.Second }),
		swing(airSlash, func(row *stats.Row) *stats.Attack { return &row.Attack }),
		{Name: plunge, Enter: startPlunge, Update: control, Exit: systems.Actor.Sheathe},
		{Name: systems.Stagger, Enter: func(a systems.Actor) { a.Wait(a.Stats.Stagger) }, Update: systems.Actor.Halt},
		{Name: Fallen, Enter: leavePlay, Update: awaitReturn, Exit: regainWeight},
	}, []systems.Transition{
		{To: Fallen, When: fallen},
		{From: fsm.In(Fallen), To: idle, When: systems.Not(fallen)},
		{To: systems.Stagger, When: systems.Actor.Struck},
		{From: slices.Concat(free, swinging), To: dash, When: wantsDash},

		{From: free, To: plunge, When: systems.Both(wantsAttack, aimsDown)},
		{From: free, To: airSlash, When: systems.Both(wantsAttack, systems.Actor.Airborne)},
		{From: free, To: secondHit, When: systems.Both(wantsAttack, inCombo)},
		{From: free, To: slash, When: wantsAttack},
		{From: fsm.In(slash), To: secondHit, When: systems.Both(wantsAttack, systems.Actor.Recovering)},
		{From: fsm.In(plunge), To: jump, When: bounced},
		{From: fsm.In(plunge), To: idle, When: systems.Actor.Grounded},
		{From: append(fsm.In(dash, systems.Stagger), swinging...), To: idle, When: systems.Both(systems.Actor.TimeUp, systems.Actor.Grounded)},
		{From: append(fsm.In(dash, systems.Stagger), swinging...), To: fall, When: systems.Actor.TimeUp},

		{From: fsm.In(idle, run, fall, wallSlide), To: jump, When: systems.Actor.Rising},
		{From: fsm.In(jump, fall), To: wallSlide, When: leansOnWall},
		{From: fsm.In(jump), To: fall, When: systems.Not(systems.Actor.Rising)},
		{From: fsm.In(wallSlide), To: fall, When: systems.Not(leansOnWall)},
		{From: fsm.In(idle, run), To: fall, When: systems.Actor.Airborne},
		{From: fsm.In(idle, fall), To: run, When: systems.Both(systems.Actor.Grounded, steering)},
		{From: fsm.In(run, fall), To: idle, When: systems.Both(systems.Actor.Grounded, systems.Not(steering))},
	}),
}

func moves(a systems.Actor) *components.KnightData {
	return components.Knight.Get(a.World.ECS, a.Entity)
}
