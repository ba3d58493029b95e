package dungeon

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	walk     fsm.Name = "walk"
	charge   fsm.Name = "charge"
	charged  fsm.Name = "charged"
	spin     fsm.Name = "spin"
	shield   fsm.Name = "shield"
	fall     fsm.Name = "fall"
	interact fsm.Name = "interact"
	hold     fsm.Name = "hold" // a prize, overhead
	climb    fsm.Name = "climb"
)

var (
	free      = fsm.In(systems.Idle, walk)
	attacking = systems.Holds(command.Attack)
)

var hero = systems.Behaviour{
	Components: systems.Mobile.With(components.Player, components.Hero),
	Machine: systems.Fighter(systems.Idle, []systems.State{
		{Name: systems.Idle, Update: stand},
		{Name: walk, Update: stride},
		systems.Slashing(systems.Attack, aim),
		{Name: charge, Enter: func(a systems.Actor) { a.Wait(a.Stats.Tower.Charge) }, Update: creep},
		{Name: charged, Update: creep},
		{Name: spin, Enter: whirl, Exit: systems.Actor.Sheathe},
		{Name: shield, Enter: raiseShield, Update: aim, Exit: lowerShield},
		{Name: fall, Enter: tumble, Exit: climbOut},
		{Name: interact, Enter: beginReading, Exit: endReading},
		{Name: hold, Enter: openChest, Exit: endReading},
		{Name: climb, Final: true, Update: func(a systems.Actor) { *a.Velocity() = fixed.Vec{Y: -a.Stats.Tower.Creep.Num() / 2} }},
	}, []systems.Transition{
		{From: fsm.In(interact, hold), To: systems.Idle, When: doneReading},
		{To: climb, When: func(a systems.Actor) bool { return heroOf(a).Leaving }},
		{To: fall, When: overPit},
		{From: free, To: systems.Attack, When: systems.Presses(command.Attack)},
		{From: fsm.In(systems.Idle, walk, charge, charged), To: shield, When: systems.Both(systems.Holds(command.Special), shieldReady)},
		{From: free, To: hold, When: uses(isChest)},
		{From: free, To: interact, When: uses(isSign)},
		{From: fsm.In(systems.Idle), To: walk, When: systems.Actor.Steering},
		{From: fsm.In(walk), To: systems.Idle, When: systems.Not(systems.Actor.Steering)},
		{From: fsm.In(systems.Attack), To: systems.Attack, When: systems.Both(systems.Presses(command.Attack), systems.Actor.Recovering)},
		{From: fsm.In(systems.Attack), To: charge, When: systems.Both(systems.Actor.TimeUp, attacking)},
		{From: fsm.In(charge), To: systems.Idle, When: systems.Not(attacking)},
		{From: fsm.In(charge), To: charged, When: systems.Actor.TimeUp},
		{From: fsm.In(charged), To: spin, When: systems.Not(attacking)},
		{From: fsm.In(systems.Attack, spin, shield, fall), To: systems.Idle, When: systems.Actor.TimeUp},
	}),
}

func heroOf(a systems.Actor) *components.HeroData { return components.Hero.Get(a.World.ECS, a.Entity) }

func stand(a systems.Actor) {
	a.Halt()
	heroOf(a).Leaning = 0
}

// stride walks in any of eight directions at one speed.
func stride(a systems.Actor) {
	*a.Velocity() = a.Heading().WithLen(a.Stats.Speed.Num())
	a.TurnToHeading()
	lean(a)
}

// aim lets a direction pressed with the attack choose where it lands.
func aim(a systems.Actor) {
	a.Halt()
	if a.Status().Age == 0 {
		a.TurnToHeading()
	}
}
