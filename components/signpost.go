package components

import "threeroads/internal/ecs"

// SignpostData marks a sign that is read in passing.
type SignpostData struct{}

// Signpost is on those signs.
var Signpost = ecs.NewComponent[SignpostData]()
