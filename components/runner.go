package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// Answer is what a runner must do about a hurdle.
type Answer uint8

// The answers.
const (
	Stay Answer = iota // it passes overhead
	Duck
	Leap
)

// Hurdle is an obstacle, or a group that is cleared as one. The zero Hurdle is none.
type Hurdle struct {
	Kind   stats.ID  // of its first obstacle
	Box    fixed.Box // round all its hitboxes
	Answer Answer
	// A runner who acts with its feet between these two x clears it.
	Earliest, Latest fixed.Num
}

// Best is the middle of the window in which to act.
func (h Hurdle) Best() fixed.Num { return (h.Earliest + h.Latest) / 2 }

// RunnerData is one runner's dealings with the track.
type RunnerData struct {
	Ahead  Hurdle // the next that it must pass
	Cued   bool   // Ahead has been announced
	Grazed bool   // it has come close to Ahead
	Struck bool   // it has hit Ahead, and been saved by a shield

	Shield, Magnet int // ticks left of each
	NearMisses     int // in this run
}

// Runner is on each dinosaur.
var Runner = ecs.NewComponent[RunnerData]()

// ObstacleData marks what stands in a runner's way.
type ObstacleData struct{}

// Obstacle is on cacti, gulls and the like.
var Obstacle = ecs.NewComponent[ObstacleData]()

// The runner's own moments.
var (
	Vaulted     = newMoment("vaulted")      // of an obstacle that was passed in the air
	Ducked      = newMoment("ducked")       // of one that was ducked under
	Dodged      = newMoment("dodged")       // of one that was passed in any way
	NearMiss    = newMoment("near_miss")    // of the runner, as are the rest
	ShieldBroke = newMoment("shield_broke") // it took a hit in the runner's place
	PowerEnded  = newMoment("power_ended")
	Nightfall   = newMoment("nightfall")
	CueJump     = newMoment("cue_jump") // a reaction's time before the best moment to act
	CueDuck     = newMoment("cue_duck")
	CueStay     = newMoment("cue_stay")
)
