package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
)

// PickupData marks what players collect by touch.
type PickupData struct{}

// Pickup is on coins and hearts.
var Pickup = ecs.NewComponent[PickupData]()

// HoldsData is the pick-up inside something.
type HoldsData struct{ Kind stats.ID }

// Holds is on chests, and on whatever drops a certain thing and not its loot.
var Holds = ecs.NewSparse[HoldsData]()

// GoalData marks what wins the level when a player touches it.
type GoalData struct{}

// Goal is on stairs, exits and bells.
var Goal = ecs.NewComponent[GoalData]()
