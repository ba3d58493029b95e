package components

import (
	"threeroads/internal/command"
	"threeroads/internal/ecs"
)

// PlayerData is one player's buttons.
type PlayerData struct {
	Number  int             // from 0
	Held    command.Command // down on this tick
	Pressed command.Command // went down since the world last moved
}

// Player marks the entity that a player steers.
var Player = ecs.NewComponent[PlayerData]()
