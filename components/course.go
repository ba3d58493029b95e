package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// CourseData is the state of a runner's track.
type CourseData struct {
	Ticks  int       // that it takes to run as far as Front; zero until the first jump
	Speed  fixed.Num // of every runner; zero until they set off, from the start or from a flag
	Start  fixed.Vec // where the run began
	Front  fixed.Num // the x that the run has reached
	Metres int
	Finish fixed.Num // the x of the finishing line, or zero on an endless course

	Handmade bool      // nothing is generated
	Laid     fixed.Num // the x at which the next generated thing begins
	Last     int       // which of the course's obstacles came last
	Repeats  int       // and how many times running
	Bare     int       // jumps and ducks laid since the last that had a trail
	PowerDue int       // the value of Ticks from which a power-up may come
	Powers   int       // how many have been laid
	Flagged  fixed.Num // the x of the latest flag, or of the start
}

// Course is the runner's track.
var Course = ecs.NewResource[CourseData]()
