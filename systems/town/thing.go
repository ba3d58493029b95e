package town

import (
	"cmp"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/systems"
)

const (
	closed fsm.Name = "closed"
	open   fsm.Name = "open"
)

const (
	// textProperty is plain words in place of a topic, a page to each line.
	textProperty = "text"
	// plainTopic has a single line, which such words replace.
	plainTopic = "notice"
)

// thing is a bin, a bus or a notice: it only has something to say.
var thing = systems.Behaviour{Machine: systems.Still, Components: ecs.NewArchetype(components.Talker), Place: checkTopic}

// turnstile bars the way for as long as its topic has anything to say.
var turnstile = systems.Behaviour{
	Components: thing.Components,
	Place:      checkTopic,
	Machine: fsm.New([]systems.State{
		{Name: closed},
		{Name: open, Final: true, Enter: func(a systems.Actor) { components.Blocker.Remove(a.World.ECS, a.Entity) }},
	}, []systems.Transition{{To: open, When: func(a systems.Actor) bool {
		return script.Shipped().Find(topicOf(a.Object()), story(a.World).Flags) < 0
	}}}),
}

// find plays its topic at a touch. That sets a flag under which it has no scene, and so it is gone for good.
var find = systems.Behaviour{
	Place: checkTopic,
	Machine: fsm.New([]systems.State{{Name: systems.Idle, Update: func(a systems.Actor) {
		if hero, touched := trodden(a); touched {
			a.AnnounceBy(components.PickedUp, hero.Entity)
			play(hero, a, topicOf(a.Object()))
			a.World.ECS.Destroy(a.Entity)
		}
	}}}, nil),
}

func topicOf(object *level.Object) string {
	if object.Properties[textProperty] != "" {
		return plainTopic
	}
	return cmp.Or(object.Properties["talk"], object.Class)
}

func checkTopic(_ systems.Actor, object *level.Object) error {
	if err := script.Shipped().CheckTopic(topicOf(object)); err != nil {
		return fault.BadProperty.About("talk", err)
	}
	return nil
}

// trodden returns a hero who is on it, and free to notice.
func trodden(a systems.Actor) (hero systems.Actor, found bool) {
	for hero := range a.World.Actors(systems.Players) {
		if hero.Box().Overlaps(a.Box()) && !Talking(a.World) {
			return hero, true
		}
	}
	return hero, false
}

func objectIndex(a systems.Actor) int { return *components.Origin.Get(a.World.ECS, a.Entity) - 1 }
