package town

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// strollTime is the longest that a townsperson walks one way.
const strollTime = 1 * stats.TicksPerSecond

var ways = [...]fixed.Vec{fixed.V(1, 0), fixed.V(-1, 0), fixed.V(0, 1), fixed.V(0, -1)}

// person potters about near their place, and turns to a hero who comes close.
var person = systems.Behaviour{
	Components: systems.Mobile.With(components.Talker, components.Roam),
	Wary:       true,
	Place:      settleIn,
	Machine: fsm.New([]systems.State{
		{Name: systems.Idle, Enter: systems.Actor.Rest, Update: watch},
		{Name: walk, Enter: setOff},
		{Name: talk, Update: systems.Actor.Halt},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, walk), To: talk, When: addressed},
		{From: fsm.In(talk), To: systems.Idle, When: systems.Not(addressed)},
		{From: fsm.In(systems.Idle), To: walk, When: restless},
		{From: fsm.In(walk), To: systems.Idle, When: func(a systems.Actor) bool {
			return a.TimeUp() || a.Body().Bumped() || strays(a, *a.Velocity()) || inCompany(a)
		}},
	}),
}

func settleIn(a systems.Actor, object *level.Object) error {
	var reach stats.Length
	err := object.Properties.Read("roam", &reach)
	components.Roam.Set(a.World.ECS, a.Entity, components.RoamData{Reach: reach.Num()})
	if object.Properties["facing"] == "" {
		a.Face(fixed.V(0, 1))
	}
	return errors.Join(err, checkTopic(a, object))
}

func addressed(a systems.Actor) bool {
	return Talking(a.World) && conversation(a.World).Speaker == a.Entity
}

// company returns the way to a hero who is within hearing, or zero.
func company(a systems.Actor) fixed.Vec {
	for hero := range a.World.Actors(systems.Players) {
		if way := hero.Centre().Sub(a.Centre()); way.Within(a.Stats.Sight.Hearing.Num()) {
			return way
		}
	}
	return fixed.Vec{}
}

func inCompany(a systems.Actor) bool { return company(a) != fixed.Vec{} }

func watch(a systems.Actor) {
	a.Halt()
	if inCompany(a) {
		a.Face(company(a).Cardinal())
	}
}

func restless(a systems.Actor) bool {
	return a.TimeUp() && components.Roam.Get(a.World.ECS, a.Entity).Reach > 0 && !inCompany(a)
}

// strays reports whether a step would take them too far from their place.
func strays(a systems.Actor, step fixed.Vec) bool {
	away := a.Position().Add(step).Sub(systems.Pixels(a.Object().Feet))
	return !away.Within(components.Roam.Get(a.World.ECS, a.Entity).Reach)
}

func setOff(a systems.Actor) {
	random := a.World.Random()
	a.Status().Timer = random.Between(strollTime/3, strollTime)
	way := ways[random.Below(len(ways))]
	if strays(a, way.Scale(systems.Tile/2)) {
		way = way.Scale(-fixed.One)
	}
	a.Face(way)
	if step := way.Scale(a.Stats.Speed.Num()); !strays(a, step) {
		*a.Velocity() = step
	}
}
