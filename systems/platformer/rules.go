// Package platformer is the rules of Lost Templar, a game of running, jumping
// and sword fights seen from the side.
package platformer

import (
	"threeroads/internal/ecs"
	"threeroads/systems"
)

// Rules lists the platformer's behaviours, and its systems in the order they run.
func Rules() systems.Rules {
	return systems.Rules{
		Player:     "knight",
		SideView:   true,
		Behaviours: map[string]systems.Behaviour{"knight": knight, "skeleton": skeleton},
		Systems: ecs.Schedule[*systems.World]{
			systems.Block,
			systems.Look,
			systems.Think,
			systems.Knockback,
			systems.Fall,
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
