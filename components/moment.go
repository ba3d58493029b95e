package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// Moment is something that happened to an entity. It says enough to be drawn
// and heard after the entity has gone.
type Moment struct {
	Entity     ecs.Entity
	Kind       stats.ID
	At, Facing fixed.Vec  // At is its feet
	By         ecs.Entity // who hurt it, killed it or picked it up
}

// The moments that every world has. Scoring, loot, particles, sound and rumble
// all listen to these.
var (
	Entered   = ecs.NewEvent[Moment]() // a new state, which is now its State
	Hurt      = ecs.NewEvent[Moment]() // the fatal hit included
	Died      = ecs.NewEvent[Moment]()
	PickedUp  = ecs.NewEvent[Moment]()
	Dropped   = ecs.NewEvent[Moment]() // loot appeared
	Jumped    = ecs.NewEvent[Moment]()
	Landed    = ecs.NewEvent[Moment]()
	Fired     = ecs.NewEvent[Moment]() // of the shot
	Burst     = ecs.NewEvent[Moment]() // a shot hit something
	Expired   = ecs.NewEvent[Moment]() // a shot or corpse ran out of time
	Reached   = ecs.NewEvent[Moment]() // of the goal
	Milestone = ecs.NewEvent[Moment]() // a runner passed a round distance
)

// Moments names them for data files.
func Moments() map[string]ecs.Event[Moment] {
	return map[string]ecs.Event[Moment]{
		"entered": Entered, "hurt": Hurt, "died": Died, "picked_up": PickedUp, "dropped": Dropped,
		"jumped": Jumped, "landed": Landed, "fired": Fired, "burst": Burst, "expired": Expired,
		"reached": Reached, "milestone": Milestone,
	}
}
