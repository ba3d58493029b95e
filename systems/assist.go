package systems

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
)

// Invincible reports whether an entity is a player whom nothing may harm on this tick.
func (w *World) Invincible(e ecs.Entity) bool {
	return w.Commands.Orders().Has(command.Invincible) && components.Player.Has(w.ECS, e)
}

// Skippable reports whether the run is on a level that has an end to skip to.
func (w *World) Skippable() bool {
	return w.Run().Outcome == components.Unfinished && Goals.Count(w.ECS) > 0
}

// Skip wins the level when asked, or goes on to the next if it leads on. It scores nothing.
func Skip(w *World) {
	if !w.Commands.Orders().Has(command.Skip) || !w.Skippable() {
		return
	}
	if w.LeadsOn() {
		w.Leave()
	} else {
		w.Run().Outcome = components.Won
	}
}
