package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// Position is where an entity's feet are: the bottom centre of its box.
var Position = ecs.NewComponent[fixed.Vec]()

// Previous is the Position of one tick ago. Drawing interpolates from it, and
// hits are swept from it.
var Previous = ecs.NewComponent[fixed.Vec]()

// Size is the width and height of an entity's box.
var Size = ecs.NewComponent[fixed.Vec]()

// Facing is a unit vector. In a side view it is left or right.
var Facing = ecs.NewComponent[fixed.Vec]()

// Velocity is in pixels a tick.
var Velocity = ecs.NewComponent[fixed.Vec]()
