package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
)

// Score adds up what this tick's kills, pick-ups and goal were worth, then
// decides whether the run is over.
func Score(w *World) {
	run := w.Run()
	if run.Outcome != components.Unfinished {
		return
	}
	for _, event := range [...]ecs.Event[components.Moment]{components.Died, components.PickedUp, components.Reached} {
		for _, moment := range event.Read(w.ECS) {
			row := w.Stats.Row(moment.Kind)
			run.Score += int(row.Score)
			run.Coins += int(row.Gives.Coins)
		}
	}
	switch {
	case len(components.Reached.Read(w.ECS)) > 0:
		run.Outcome = components.Won
	case LivingPlayers.Count(w.ECS) == 0:
		run.Outcome = components.Lost
	}
}

// CountTime advances the run's clock, hit-stop included.
func CountTime(w *World) {
	if run := w.Run(); run.Outcome == components.Unfinished {
		run.Ticks++
	}
}
