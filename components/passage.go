package components

import (
	"threeroads/internal/ecs"
)

// PassageData is how far a run has gone from level to level.
type PassageData struct {
	Passed  int  // levels left behind
	Leaving bool // the goal is reached: the next level begins when the hit-stop ends
}

// Passage stays zero in a run of one level.
var Passage = ecs.NewResource[PassageData]()
