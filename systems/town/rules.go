// Package town is the rules of Teis: walking, talking and shopping, seen from above.
package town

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/script"
	"threeroads/systems"
)

// Rules lists the town's behaviours, and its systems in the order they run.
func Rules() systems.Rules {
	return systems.Rules{
		Player: "hero",
		Behaviours: map[string]systems.Behaviour{
			"hero": hero, "person": person, "thing": thing, "turnstile": turnstile,
			"find": find, "event": event, "doorway": doorway, "ornament": {Machine: systems.Still},
		},
		Start:    checkConditions,
		Begin:    begin,
		Passages: map[string]systems.Passage{systems.OwnPassage: mapBeyond},
		Carry:    arrive,
		Systems: ecs.Schedule[*systems.World]{
			converse,
			matchFlags,
			systems.Block,
			systems.Think,
			systems.Move,
			systems.Collect,
			systems.Reach,
			systems.Score,
		},
	}
}

func story(w *systems.World) *components.StoryData { return components.Story.Get(w.ECS) }

// begin takes up the story where the setup left it.
func begin(w *systems.World, flags []string) (err error) {
	story(w).Flags, err = script.Shipped().Flags(flags...)
	showObjects(w)
	return err
}
