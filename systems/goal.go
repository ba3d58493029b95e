package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
)

// Goals matches what wins the level.
var Goals = ecs.NewQuery(components.Goal)

// Reach notes a player's arrival at the goal.
func Reach(w *World) {
	if w.Run().Outcome != components.Unfinished {
		return
	}
	for goal := range w.Actors(Goals) {
		for player := range w.Actors(LivingPlayers) {
			if goal.Touches(player) && !goal.Contested() {
				goal.AnnounceBy(components.Reached, player.Entity)
				return
			}
		}
	}
}

// Contested reports whether a goal stands in an arena that is yet to be won.
func (a Actor) Contested() bool {
	for fight := range a.World.Actors(Arenas) {
		if fight.holdsFoes() && fight.Box().Contains(a.Centre()) {
			return true
		}
	}
	return false
}
