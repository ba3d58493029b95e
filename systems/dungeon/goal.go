package dungeon

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const ring fsm.Name = "ring"

// bell is the goal that rings.
var bell = systems.Behaviour{
	Components: ecs.NewArchetype(components.Goal),
	Machine: fsm.New([]systems.State{{Name: systems.Idle}, {Name: ring, Final: true}}, []systems.Transition{
		{To: ring, When: func(a systems.Actor) bool { return a.World.Run().Outcome == components.Won }},
	}),
}

// reach lets no goal count while a boss lives, and sends the heroes up any that is not a bell.
func reach(w *systems.World) {
	if bosses.Count(w.ECS) > 0 {
		return
	}
	systems.Reach(w)
	for _, goal := range components.Reached.Read(w.ECS) {
		for a := range w.Actors(systems.LivingPlayers) {
			heroOf(a).Leaving = !slices.Contains(w.States(goal.Kind), ring)
		}
	}
}
