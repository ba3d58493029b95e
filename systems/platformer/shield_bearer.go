package platformer

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	turning  fsm.Name = "turn"
	blocking fsm.Name = "block"
)

// shieldBearer advances behind a shield, which it drops only to strike. It is
// slow to turn, and has no cover overhead.
var shieldBearer = systems.Behaviour{
	Components: watcher,
	Machine: systems.Fighter(systems.Chase, []systems.State{
		shielded(systems.State{Name: roam, Update: pace}),
		shielded(systems.State{Name: systems.Chase, Update: press}),
		shielded(systems.State{Name: turning, Enter: systems.Actor.Rest, Update: systems.Actor.Halt, Exit: faceQuarry}),
		shielded(systems.State{Name: blocking, Enter: func(a systems.Actor) { a.Wait(a.Stats.Stagger) }, Update: systems.Actor.Halt}),
		shielded(systems.WindingUp()),
		systems.Attacking(strike),
	}, []systems.Transition{
		{From: fsm.In(roam), To: systems.Chase, When: systems.Actor.SeesPlayer},
		{From: fsm.In(systems.Chase), To: roam, When: systems.Actor.GaveUp},
		{From: fsm.In(systems.Chase), To: turning, When: systems.Not(facesQuarry)},
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Actor.InRange},
		{From: fsm.In(roam, systems.Chase), To: blocking, When: jarred},
		{From: fsm.In(turning, blocking, strike), To: systems.Chase, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Windup), To: strike, When: systems.Actor.TimeUp},
	}),
}

// press pursues without turning.
func press(a systems.Actor) {
	if facesQuarry(a) {
		pursue(a)
	}
}

// jarred reports whether a knight's blow is on its shield.
func jarred(a systems.Actor) bool {
	for e := range systems.LivingPlayers.Each(a.World.ECS) {
		if blow := components.Blow.Get(a.World.ECS, e); blow != nil && slices.Contains(blow.Struck[:], a.Entity) {
			return true
		}
	}
	return false
}

// shielded keeps the guard up through a state.
func shielded(state systems.State) systems.State {
	update, exit := state.Update, state.Exit
	state.Update = func(a systems.Actor) {
		if update != nil {
			update(a)
		}
		if overhead := a.ToQuarry().Y < -systems.Tile && a.SeesPlayer(); overhead {
			a.LowerGuard()
		} else {
			a.RaiseGuard()
		}
	}
	state.Exit = func(a systems.Actor) {
		if exit != nil {
			exit(a)
		}
		a.LowerGuard()
	}
	return state
}
