package platformer

import (
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	roam   fsm.Name = "roam"
	strike fsm.Name = "strike"
)

// skeleton paces its platform, runs at a knight that it sees, and strikes after
// a wind-up.
var skeleton = systems.Behaviour{
	Components: watcher,
	Machine: systems.Fighter(systems.Chase, []systems.State{
		{Name: roam, Update: pace},
		{Name: systems.Chase, Update: pursue},
		systems.WindingUp(),
		systems.Attacking(strike),
	}, []systems.Transition{
		{From: fsm.In(roam), To: systems.Chase, When: systems.Actor.SeesPlayer},
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Both(systems.Actor.InRange, facesQuarry)},
		{From: fsm.In(systems.Chase), To: roam, When: systems.Actor.GaveUp},
		{From: fsm.In(systems.Windup), To: strike, When: systems.Actor.TimeUp},
		{From: fsm.In(strike), To: systems.Chase, When: systems.Actor.TimeUp},
	}),
}
