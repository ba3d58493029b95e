package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/nav"
)

// RouteData is the part of a found path that an entity is walking.
type RouteData struct {
	Goal, Next nav.Point
	Patience   int  // ticks until it looks again for a way that it could not find
	Known      bool // Next is a step on the way to Goal
}

// Route lets an entity find its way round walls.
var Route = ecs.NewComponent[RouteData]()

// PatrolData is an entity's place on the route drawn for it in the level.
type PatrolData struct {
	Leg  int // waypoints reached so far, which gives the next
	Wait int // ticks left to stand at the last one
}

// Patrol makes an entity walk its level object's route.
var Patrol = ecs.NewComponent[PatrolData]()
