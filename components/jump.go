package components

import (
	"threeroads/internal/ecs"
)

// JumpData is the timing that makes a jump forgiving.
type JumpData struct {
	Coyote   int  // ticks left in which a jump can start, though in the air
	Buffered int  // ticks left in which the last press still counts
	Rising   bool // in a jump that letting go would cut short
}

// Jump lets a player jump.
var Jump = ecs.NewComponent[JumpData]()

// JumpedAgainData marks a player who has used their second jump.
type JumpedAgainData struct{}

// JumpedAgain is present until they land.
var JumpedAgain = ecs.NewSparse[JumpedAgainData]()
