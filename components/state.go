package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
)

// State is where an entity is in its kind's state machine.
var State = ecs.NewComponent[fsm.Status]()
