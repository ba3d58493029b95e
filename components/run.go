package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/rng"
)

// Outcome is how a run has ended.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"unfinished", "won", "lost"}[o] }

// RunData is the tally that the players share. It stops at the outcome, though
// the world goes on moving behind the results.
type RunData struct {
	Ticks, Score, Coins int
	Outcome             Outcome
}

// Run is the tally.
var Run = ecs.NewResource[RunData]()

// HitStop is how many ticks the world stays frozen after a hit.
var HitStop = ecs.NewResource[int]()

// Random is the stream that the rules draw on. Looks have their own.
var Random = ecs.NewResource[rng.Stream]()
