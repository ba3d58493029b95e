package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

// throbbing waits out its wind-up, then hits all round once in each of its attack's recoveries.
var throbbing = fsm.New([]systems.State{
	systems.WindingUp(),
	{Name: systems.Attack, Update: throb},
}, []systems.Transition{
	{From: fsm.In(systems.Windup), To: systems.Attack, When: systems.Actor.TimeUp},
})

// pulse stays where it was left, until its lifetime is over. An orbiter is carried round a hero.
var (
	pulse   = systems.Behaviour{Machine: throbbing, Components: ecs.NewArchetype(components.Pulse)}
	orbiter = systems.Behaviour{Machine: throbbing, Components: ecs.NewArchetype(components.Pulse, components.Orbit)}
)

// Pulses matches every circle that hurts, or is about to.
var Pulses = ecs.NewQuery(components.Pulse)

func throb(a systems.Actor) {
	attack, centre := &a.Stats.Attack, *a.Position()
	if a.Status().Age%max(1, attack.Recover.Ticks()) != 0 {
		return
	}
	for victim := range a.World.Victims(around(centre, attack.Reach.Num())) {
		offset := victim.Position().Sub(centre)
		if a.Team().Harms(victim.Team()) && offset.Within(attack.Reach.Num()+victim.Stats.Size.Vec().X/2) {
			components.Hit.Publish(a.World.ECS, components.HitData{Harm: attack.Harm, Target: victim.Entity, By: a.Entity, Direction: offset})
		}
	}
}
