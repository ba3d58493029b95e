// Package split notes the time at each landmark of a run, to be compared with the best run's.
package split

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/sim"
)

// The landmarks that are not objects.
const (
	Arrival = -1 // on another level
	Finish  = -2
)

// reserved is how many splits a run has before noting one allocates.
const reserved = 64

// Split is the time at one landmark.
type Split struct {
	Level  int `json:"level"`  // how many the run had left behind
	Object int `json:"object"` // its ID in the map, or [Arrival] or [Finish]
	Ticks  int `json:"ticks"`
}

// Splits is those of a run, in the order that they were reached.
type Splits []Split

// New returns an empty list with room in it.
func New() Splits { return make(Splits, 0, reserved) }

// Landmark is a state whose entering is a split, for any placed object with that behaviour.
type Landmark struct{ Behaviour, State string }

// Note adds what the game's latest step reached. Each landmark counts once.
func (s *Splits) Note(game *sim.Game, landmarks []Landmark) {
	w, run := game.World, game.Result()
	level := components.Passage.Get(w.ECS).Passed
	reach := func(object int) {
		reached := Split{level, object, run.Ticks}
		if _, before := s.TimeAt(reached); !before {
			*s = append(*s, reached)
		}
	}
	if run.Outcome == components.Won {
		reach(Finish)
	}
	if game.Over() {
		return
	}
	if level > 0 {
		reach(Arrival)
	}
	for _, entered := range components.Entered.Read(w.ECS) {
		if !w.ECS.Alive(entered.Entity) {
			continue
		}
		if a := w.Actor(entered.Entity); a.Object() != nil && slices.Contains(landmarks, Landmark{a.Stats.Behaviour, string(a.State())}) {
			reach(a.Object().ID)
		}
	}
}

// TimeAt is this run's time at the landmark of another's split, if it came there.
func (s Splits) TimeAt(other Split) (ticks int, reached bool) {
	for _, own := range slices.Backward(s) {
		if own.Level == other.Level && own.Object == other.Object {
			return own.Ticks, true
		}
	}
	return 0, false
}

// CutBack drops those after a tick that the run has been rewound to.
func (s *Splits) CutBack(ticks int) {
	*s = slices.DeleteFunc(*s, func(each Split) bool { return each.Ticks > ticks })
}
