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
		Player:   "knight",
		SideView: true,
		Start:    checkMedals,
		Behaviours: map[string]systems.Behaviour{
			"knight": knight,

			"skeleton": skeleton, "mushroom": mushroom, "flying_eye": eye, "archer": archer,
			"shield_bearer": shieldBearer, "master": master, "lob": lob,

			"moving_platform": ferry, "crumbling_floor": crumblingFloor, "breakable_wall": breakableWall,
			"wind": wind, "switch": lever, "checkpoint": checkpoint, "lesson": lesson, "sign": sign, "bell": bell,
			"sham_wall": shamWall, "pennant": pennant,
		},
		Systems: ecs.Schedule[*systems.World]{
			systems.Regroup,
			systems.Block,
			systems.Doze,
			systems.Look,
			notePresses,
			systems.Think,
			sail,
			systems.Ride,
			systems.Knockback,
			systems.Fall,
			blowAbout,
			systems.Move,
			systems.Blows,
			bounce,
			glance,
			systems.Touches,
			systems.Hazards,
			systems.Damage,
			systems.Retaliate,
			systems.Projectiles,
			systems.Collect,
			keepRelics,
			systems.Loot,
			systems.Reach,
			systems.Score,
			systems.Expire,
		},
	}
}
