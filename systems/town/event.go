package town

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const resting fsm.Name = "resting"

// event plays its topic to whoever steps in, and then rests.
var event = systems.Behaviour{
	Components: ecs.NewArchetype(components.Cooldown),
	Place: func(a systems.Actor, object *level.Object) error {
		cooldown := a.Stats.Rest[0]
		err := object.Properties.Read("cooldown", &cooldown)
		components.Cooldown.Get(a.World.ECS, a.Entity).Ticks = cooldown.Ticks()
		return errors.Join(err, checkTopic(a, object))
	},
	Machine: fsm.New([]systems.State{{Name: systems.Idle}, {Name: resting, Enter: happen}}, []systems.Transition{
		{From: fsm.In(systems.Idle), To: resting, When: func(a systems.Actor) bool { _, on := trodden(a); return on }},
		{From: fsm.In(resting), To: systems.Idle, When: systems.Actor.TimeUp},
	}),
}

func happen(a systems.Actor) {
	a.Status().Timer = components.Cooldown.Get(a.World.ECS, a.Entity).Ticks
	hero, _ := trodden(a)
	play(hero, a, topicOf(a.Object()))
}
