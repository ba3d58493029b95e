package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// BodyData is what an entity that walls stop ran into on its last move.
type BodyData struct {
	Flying   bool // passes over low cells and through ledges
	Wary     bool // is stopped by pits and safe zones too
	Grounded bool // stopped while moving down
	Ceiling  bool // stopped while moving up
	Wall     int8 // stopped while moving left (-1) or right (1)
}

// Bumped reports whether anything stopped the last move.
func (b BodyData) Bumped() bool { return b.Grounded || b.Ceiling || b.Wall != 0 }

// Body makes walls stop an entity.
var Body = ecs.NewComponent[BodyData]()

// Gravity is what is added to an entity's downward speed each tick.
var Gravity = ecs.NewComponent[fixed.Num]()

// CrouchingData marks an entity that uses its low hitboxes.
type CrouchingData struct{}

// Crouching is present while an entity ducks.
var Crouching = ecs.NewSparse[CrouchingData]()

// BlockerData fills the cells under an entity's box.
type BlockerData struct {
	Tall bool // stops shots and sight as well as walkers
}

// Blocker is present on whole pots and shut gates.
var Blocker = ecs.NewSparse[BlockerData]()
