package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// CourseData is the state of a runner's track.
type CourseData struct {
	Ticks  int       // since the first jump; zero until then
	Speed  fixed.Num // of every runner
	Start  fixed.Vec // where the run began
	Front  fixed.Num // the x that the run has reached
	Metres int
	Laid   fixed.Num // the x at which the next obstacle goes
	Finish fixed.Num // the x of the bell, or zero on an endless course
}

// Course is the runner's track.
var Course = ecs.NewResource[CourseData]()
