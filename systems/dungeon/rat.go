package dungeon

import (
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const wander fsm.Name = "wander"

// rat scurries a little way in some direction, then sits. It harms nobody.
var rat = systems.Behaviour{
	Components: systems.Mobile,
	Machine: fsm.New([]systems.State{
		{Name: systems.Idle, Enter: systems.Actor.Rest, Update: systems.Actor.Halt},
		{Name: wander, Enter: scurry},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle), To: wander, When: systems.Actor.TimeUp},
		{From: fsm.In(wander), To: systems.Idle, When: func(a systems.Actor) bool { return a.TimeUp() || a.Body().Bumped() }},
	}),
}

func scurry(a systems.Actor) {
	a.Rest()
	random := a.World.Random()
	// It is drawn from the side, so it never runs straight up or down.
	a.Face(fixed.V(4*random.Below(2)-2, random.Between(-2, 2)))
	*a.Velocity() = a.Facing().Scale(a.Stats.Speed.Num())
}
