package components

import (
	"threeroads/internal/ecs"
)

// AsleepData marks an entity that neither thinks nor moves.
type AsleepData struct{}

// Asleep is present on what is far from every player.
var Asleep = ecs.NewSparse[AsleepData]()
