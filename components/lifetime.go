package components

import (
	"threeroads/internal/ecs"
)

// LifetimeData is how long an entity has left.
type LifetimeData struct{ Ticks int }

// Lifetime is present on shots and corpses.
var Lifetime = ecs.NewSparse[LifetimeData]()
