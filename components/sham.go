package components

import "threeroads/internal/ecs"

// ShamData marks masonry that is only seen, and hides a room.
type ShamData struct{}

// Sham is on sham walls.
var Sham = ecs.NewComponent[ShamData]()
