package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
)

// Kind is an entity's row in the stats table.
var Kind = ecs.NewComponent[stats.ID]()

// Origin is the level object that an entity was spawned from: its index in the
// level's objects plus one, or zero for what was spawned in play.
var Origin = ecs.NewComponent[int]()
