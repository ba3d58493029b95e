package platformer

import (
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	retreat fsm.Name = "retreat"
	shoot   fsm.Name = "shoot"
)

// archer shoots along its level at a knight that it sees, and gives a little
// ground first to one who is close.
var archer = systems.Behaviour{
	Components: watcher,
	Machine: systems.Fighter(idle, []systems.State{
		{Name: idle, Update: watch},
		{Name: retreat, Enter: systems.Actor.Rest, Update: giveGround, Exit: faceQuarry},
		systems.WindingUp(),
		systems.Attacking(shoot),
	}, []systems.Transition{
		{From: fsm.In(idle), To: retreat, When: systems.Actor.InRange},
		{From: fsm.In(idle), To: systems.Windup, When: systems.Both(systems.Actor.SeesPlayer, facesQuarry)},
		{From: fsm.In(retreat), To: systems.Windup, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Windup), To: shoot, When: systems.Actor.TimeUp},
		{From: fsm.In(shoot), To: idle, When: systems.Actor.TimeUp},
	}),
}

func watch(a systems.Actor) {
	a.Halt()
	if !a.GaveUp() {
		faceQuarry(a)
	}
}

func giveGround(a systems.Actor) {
	a.Face(fixed.Vec{X: -a.ToQuarry().X})
	advance(a, a.Stats.Speed.Num())
}
