package components

import (
	"threeroads/internal/ecs"
)

// ArenaData is a fight that must be won before the way opens.
type ArenaData struct {
	Locked bool
	Foes   int // alive inside it
	Most   int // that it has held at once
}

// Arena is on the rectangle that a fight takes place in.
var Arena = ecs.NewComponent[ArenaData]()
