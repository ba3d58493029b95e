package systems

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

var sleepers = ecs.NewQuery(components.Thinker).Without(components.Player)

// Doze stills whatever is well off every player's screen, so that a long level
// costs a tick no more than a short one. Nothing dozes off with a timer running.
func Doze(w *World) {
	screen := fixed.Vec{X: 32 * Tile, Y: 18 * Tile}
	watched := make([]fixed.Box, 0, command.MaxPlayers)
	for player := range w.Actors(Players) {
		watched = append(watched, player.Box().Grown(screen))
	}
	for table := range sleepers.Tables(w.ECS) {
		sizes, states := components.Size.Column(table), components.State.Column(table)
		for i, feet := range components.Position.Column(table) {
			awake := states[i].Timer > 0 || !states[i].Started
			for _, area := range watched {
				awake = awake || area.Overlaps(fixed.Standing(feet, sizes[i]))
			}
			switch e := table.Entities()[i]; {
			case awake != components.Asleep.Has(w.ECS, e):
			case awake:
				components.Asleep.Remove(w.ECS, e)
			default:
				components.Asleep.Add(w.ECS, e, components.AsleepData{})
			}
		}
	}
}
