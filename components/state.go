package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
)

// State is where an entity is in its kind's state machine.
var State = ecs.NewComponent[fsm.Status]()

// ThinkerData marks an entity whose machine has anything to do.
type ThinkerData struct{}

// Thinker is absent from coins, shots and whatever else has only one state.
var Thinker = ecs.NewComponent[ThinkerData]()
