package dungeon

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	patrol    fsm.Name = "patrol"
	alert     fsm.Name = "alert"
	returning fsm.Name = "return"
)

// spectre walks its route until it sees a player, hunts them, and goes back
// when it has lost them. Whether it claws or shoots is in its stats.
var spectre = systems.Behaviour{
	Components: systems.Mobile.With(components.Sight, components.Route, components.Patrol),
	Machine: systems.Fighter(systems.Chase, []systems.State{
		{Name: patrol, Update: walkRoute},
		{Name: alert, Enter: startle, Update: watchQuarry},
		{Name: systems.Chase, Update: hunt},
		systems.WindingUp(),
		systems.Attacking(systems.Attack),
		{Name: returning, Update: func(a systems.Actor) { a.WalkTo(waypoint(a), a.Stats.Speed.Num()) }},
	}, []systems.Transition{
		{From: fsm.In(patrol, returning), To: alert, When: systems.Actor.SeesPlayer},
		{From: fsm.In(alert, systems.Attack), To: systems.Chase, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Both(systems.Actor.InRange, facesQuarry)},
		{From: fsm.In(systems.Chase), To: returning, When: systems.Actor.GaveUp},
		{From: fsm.In(systems.Windup), To: systems.Attack, When: systems.Actor.TimeUp},
		{From: fsm.In(returning), To: patrol, When: atWaypoint},
	}),
}

func startle(a systems.Actor) {
	a.Halt()
	a.Wait(a.Stats.Sight.Reaction)
}

func watchQuarry(a systems.Actor) { a.TurnTowards(a.ToQuarry()) }

// facesQuarry is true within about five degrees.
func facesQuarry(a systems.Actor) bool {
	return a.ToQuarry().WithLen(fixed.One).Sub(*a.Facing()).Within(fixed.One/12) || a.ToQuarry().Within(fixed.One)
}

// hunt closes to attack range, or goes to where the player was and looks round.
func hunt(a systems.Actor) {
	if a.InRange() {
		a.Halt()
		watchQuarry(a)
	} else if a.WalkTo(a.Sight().LastSeen, a.Stats.ChaseSpeed.Num()) {
		a.Face(a.Facing().Add(fixed.Vec{X: -a.Facing().Y, Y: a.Facing().X}.Scale(fixed.One / 16)))
	}
}
