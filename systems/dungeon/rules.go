// Package dungeon is the rules of Spirit Tower, a game of sword and stealth seen
// from above.
package dungeon

import (
	"threeroads/internal/ecs"
	"threeroads/systems"
)

// Rules lists the dungeon's behaviours, and its systems in the order they run.
func Rules() systems.Rules {
	return systems.Rules{
		Player:     "hero",
		Behaviours: map[string]systems.Behaviour{"hero": hero, "spectre": spectre, "rat": rat},
		Systems: ecs.Schedule[*systems.World]{
			systems.Block,
			systems.Look,
			systems.Think,
			systems.Knockback,
			systems.Move,
			systems.Blows,
			systems.Touches,
			systems.Hazards,
			systems.Damage,
			systems.Retaliate,
			systems.Projectiles,
			systems.Collect,
			systems.Loot,
			systems.Reach,
			systems.Score,
			systems.Expire,
		},
	}
}
