// Package runner is the rules of Hedge Run, in which the track never ends and
// the pace never stops rising.
package runner

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/systems"
)

// Rules lists the runner's behaviours, and its systems in the order they run.
func Rules() systems.Rules {
	return systems.Rules{
		Player:   playerRow,
		SideView: true,
		Behaviours: map[string]systems.Behaviour{
			"dino":   dino,
			"flag":   flag,
			"hurdle": {Machine: systems.Still, Components: ecs.NewArchetype(components.Obstacle)},
		},
		Start:  start,
		Joined: lineUp,
		Race:   compare,
		Systems: ecs.Schedule[*systems.World]{
			regroup,
			systems.Think,
			quicken,
			systems.Fall,
			systems.Move,
			measure,
			lay,
			systems.Touches,
			systems.Hazards,
			crash,
			shield,
			systems.Damage,
			pass,
			cue,
			attract,
			systems.Collect,
			empower,
			systems.Reach,
			systems.Score,
			sweepUp,
		},
	}
}
