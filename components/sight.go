package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// SightData is what an enemy knows of the players.
type SightData struct {
	Target   ecs.Entity // the player in view now, or zero
	LastSeen fixed.Vec  // the centre of that player, when last in view
	Range    fixed.Num  // how far it sees now; at zero it is deaf as well
	Memory   int        // ticks until it gives up the hunt
}

// Sight lets an enemy notice players.
var Sight = ecs.NewComponent[SightData]()
