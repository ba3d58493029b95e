package components

import (
	"threeroads/internal/ecs"
)

// PickupData marks what players collect by touch.
type PickupData struct{}

// Pickup is on coins and hearts.
var Pickup = ecs.NewComponent[PickupData]()

// GoalData marks what wins the level when a player touches it.
type GoalData struct{}

// Goal is on stairs, exits and bells.
var Goal = ecs.NewComponent[GoalData]()
