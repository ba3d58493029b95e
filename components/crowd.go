package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// CrowdData marks a foe that comes in thousands.
type CrowdData struct{}

// Crowd is on what attacks find through the broad phase, and not by trying each in turn.
var Crowd = ecs.NewComponent[CrowdData]()

// Pace is the speed at which a foe follows the flow to the players. At zero it keeps its own velocity.
var Pace = ecs.NewComponent[fixed.Num]()

// PiercingData is how a shot goes on after a hit.
type PiercingData struct {
	Left   int           // victims that it can still pass through
	Struck [4]ecs.Entity // the latest, whom it does not hit again
}

// Piercing is on shots that can pass through a victim.
var Piercing = ecs.NewComponent[PiercingData]()

// SpentData marks a shot that has hit its last victim.
type SpentData struct{}

// Spent lasts until the shot bursts, on the same tick.
var Spent = ecs.NewSparse[SpentData]()
