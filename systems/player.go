package systems

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
)

// Queries for the players.
var (
	Players       = ecs.NewQuery(components.Player)
	LivingPlayers = Players.Without(components.Dead)
)

// ReadCommands hands each player their buttons. It runs during hit-stop too,
// where presses pile up so that none is lost. Once the run is over, nobody holds
// anything.
func ReadCommands(w *World) {
	for e := range Players.Each(w.ECS) {
		player := components.Player.Get(w.ECS, e)
		held := w.Commands[player.Number] &^ command.Orders
		if w.Run().Outcome != components.Unfinished {
			held = 0
		}
		player.Pressed |= held &^ player.Held
		player.Held = held
	}
}

// Presses returns the condition that a player has just pressed a button.
func Presses(button command.Command) func(Actor) bool {
	return func(a Actor) bool { return a.Player().Pressed.Has(button) }
}

// Holds returns the condition that a player is holding any of the buttons.
func Holds(buttons command.Command) func(Actor) bool {
	return func(a Actor) bool { return a.Player().Held.Has(buttons) }
}
