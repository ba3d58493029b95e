package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// RespawnData is where a player comes back.
type RespawnData struct {
	At         fixed.Vec
	Checkpoint ecs.Entity // zero while At is the level's start
	Fallen     bool       // into a pit or onto spikes, and not yet back
}

// Respawn makes pits and spikes send a player back to a checkpoint, and lets a
// lost run be taken up from there.
var Respawn = ecs.NewComponent[RespawnData]()
