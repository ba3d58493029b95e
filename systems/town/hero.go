package town

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/script"
	"threeroads/systems"
)

const (
	walk fsm.Name = "walk"
	talk fsm.Name = "talk"
)

// earshot is from a hero's box to that of what they can talk to. It spans a counter.
const earshot = 20 * fixed.One

// elbowRoom is the least from a hero's centre to a townsperson's.
const elbowRoom = 14 * fixed.One

var (
	talkers = ecs.NewQuery(components.Talker)
	people  = ecs.NewQuery(components.Roam)
)

var hero = systems.Behaviour{
	Components: systems.Mobile.With(components.Player),
	Machine: fsm.New([]systems.State{
		{Name: systems.Idle, Update: systems.Actor.Halt},
		{Name: walk, Update: stroll},
		{Name: talk, Update: systems.Actor.Halt},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, walk), To: talk, When: func(a systems.Actor) bool { return Talking(a.World) }},
		{From: fsm.In(talk), To: systems.Idle, When: func(a systems.Actor) bool { return !Talking(a.World) }},
		{From: fsm.In(systems.Idle), To: walk, When: systems.Actor.Steering},
		{From: fsm.In(walk), To: systems.Idle, When: systems.Not(systems.Actor.Steering)},
	}),
}

// stroll walks, or runs while Special is held.
func stroll(a systems.Actor) {
	speed := a.Stats.Speed
	if a.Player().Held.Has(command.Special) {
		speed = a.Stats.ChaseSpeed
	}
	*a.Velocity() = roundPeople(a, a.Heading().WithLen(speed.Num()))
	a.TurnToHeading()
}

// roundPeople turns a step that would walk into someone into a shorter one that edges round them.
// Solid people would stop up the lanes, since they stand still for as long as a hero is near.
func roundPeople(a systems.Actor, step fixed.Vec) fixed.Vec {
	for other := range a.World.Actors(people) {
		towards := other.Centre().Sub(a.Centre())
		if towards.Sub(step).Within(elbowRoom) && step.Dot(towards) > 0 {
			aside := fixed.Vec{X: -towards.Y, Y: towards.X}
			if aside.Dot(step) < 0 {
				aside = aside.Scale(-fixed.One)
			}
			return aside.WithLen(step.Len() / 2)
		}
	}
	return step
}

// Near returns the nearest thing that a hero could talk to, if there is one.
func Near(hero systems.Actor) (near systems.Actor, found bool) {
	w, least := hero.World, fixed.Num(0)
	reach := hero.Box().Grown(fixed.Vec{X: earshot, Y: earshot})
	ahead := hero.Centre().Add(hero.Facing().Scale(earshot / 2))
	for a := range w.Actors(talkers) {
		if !reach.Overlaps(a.Box()) || script.Shipped().Find(topicOf(a.Object()), story(w).Flags) < 0 {
			continue
		}
		box := a.Box()
		nearest := fixed.Vec{X: min(max(ahead.X, box.Min.X), box.Max.X), Y: min(max(ahead.Y, box.Min.Y), box.Max.Y)}
		if distance := nearest.Sub(ahead).Len(); !found || distance < least {
			near, least, found = a, distance, true
		}
	}
	return near, found
}
