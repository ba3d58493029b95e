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
			if goal.Touches(player) {
				goal.AnnounceBy(components.Reached, player.Entity)
				return
			}
		}
	}
}
