// Package dungeon is the rules of Spirit Tower, a game of sword and stealth seen
// from above.
package dungeon

import (
	"errors"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/systems"
)

// Rules lists the dungeon's behaviours, and its systems in the order they run.
func Rules() systems.Rules {
	return systems.Rules{
		Player: "hero",
		Behaviours: map[string]systems.Behaviour{
			"hero": hero, "spectre": spectre, "blue_spectre": blueSpectre, "eye": eye, "rat": rat,
			"boss": boss, "mark": mark, "bell": bell,
			"chest": chest, "sign": sign, "secret": secret, "false_wall": falseWall,
			"lock": lockedDoor(false), "great_lock": lockedDoor(true),
			"block": block, "plate": plate, "block_plate": blockPlate, "trap": trap, "spark": spark,
		},
		Start:    checkFloor,
		Passages: map[string]systems.Passage{endless: new(stairwell).nextFloor},
		Carry:    carry,
		Left:     closeUnreadBox,
		Systems: slices.Concat(systems.Unless(waiting,
			drink,
			restoreBlocks,
			systems.Block,
			noteFooting,
			restShields,
			steadyNerves,
			focus,
			systems.Look,
		), ecs.Schedule[*systems.World]{think}, systems.Unless(waiting,
			systems.Knockback,
			systems.Move,
			systems.Blows,
			systems.Touches,
			chill,
			systems.Hazards,
			trample,
			backstab,
			breakWards,
			systems.Damage,
			systems.Retaliate,
			outflank,
			keepRecords,
			quenchShots,
			systems.Projectiles,
			systems.Collect,
			systems.Loot,
			findUsable,
			reach,
			systems.Expire,
		), ecs.Schedule[*systems.World]{stow, systems.Score}),
	}
}

// checkFloor refuses what would make a floor play other than as it was meant.
func checkFloor(w *systems.World) error {
	for a := range w.Actors(bosses) {
		if _, ok := lairOf(a); !ok {
			return w.Level.ObjectError(a.Object(), fault.NoArena.Mark(errors.New("it stands in no arena")))
		}
	}
	for a := range w.Actors(ecs.NewQuery(components.Channel).Without(components.Pushable)) {
		if a.Channel() != 0 && !hasPlate(w, a.Channel()) {
			return w.Level.ObjectError(a.Object(), fault.NoPlate.Mark(errors.New("it waits in vain: no plate has its channel")))
		}
	}
	_, err := w.Level.Properties.Bool("dark")
	return err
}
