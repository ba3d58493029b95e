package components

import (
	"maps"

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
	Entered   = newMoment("entered") // a new state, which is now its State
	Hurt      = newMoment("hurt")    // the fatal hit included
	Died      = newMoment("died")
	PickedUp  = newMoment("picked_up")
	Dropped   = newMoment("dropped") // loot appeared
	Jumped    = newMoment("jumped")
	Landed    = newMoment("landed")
	Fired     = newMoment("fired")     // of the shot
	Burst     = newMoment("burst")     // a shot hit something
	Expired   = newMoment("expired")   // a shot or corpse ran out of time
	Reached   = newMoment("reached")   // of the goal
	Milestone = newMoment("milestone") // a runner passed a round distance
)

// moments is filled only while the package initialises.
var moments = map[string]ecs.Event[Moment]{}

func newMoment(name string) ecs.Event[Moment] {
	moments[name] = ecs.NewEvent[Moment]()
	return moments[name]
}

// Moments gives every moment by the name that data files use.
func Moments() map[string]ecs.Event[Moment] { return maps.Clone(moments) }
