package runner

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const playerRow = "dino"

func course(w *systems.World) *components.CourseData { return components.Course.Get(w.ECS) }

// Tuning is the dinosaur's row, which also describes its course.
func Tuning(w *systems.World) *stats.Row { return w.Stats.Find(playerRow) }

// StretchAt is the index of the stretch of scenery that a place lies in.
func StretchAt(w *systems.World, x fixed.Num) int {
	plan := &Tuning(w).Course
	return metresTo(w, x) / int(plan.Stretch) % len(plan.Stretches)
}

func metresTo(w *systems.World, x fixed.Num) int {
	return int((x - course(w).Start.X) / Tuning(w).Course.Metre.Num())
}

// Waiting reports whether the runners have yet to set off, from the start or from a flag.
func Waiting(w *systems.World) bool {
	return course(w).Speed == 0 && w.Run().Outcome == components.Unfinished
}

// MetresToBell is how far there is left to run on a course that has an end.
func MetresToBell(w *systems.World) int { return metresTo(w, course(w).Finish) - course(w).Metres }

// speedAt is the pace after some ticks. Its square grows evenly with time, so
// it rises ever more slowly and has no ceiling.
func speedAt(row *stats.Row, ticks int) fixed.Num {
	first, later := row.Speed.Num(), row.Course.LaterSpeed.Num()
	gain := max(0, later.Mul(later)-first.Mul(first))
	return max(first, (first.Mul(first) + gain*fixed.Num(ticks)/fixed.Num(row.Course.Later)).Sqrt())
}

// ticksToRun is how long a distance takes from the start.
func ticksToRun(row *stats.Row, distance fixed.Num) (ticks int) {
	for ; distance > 0; ticks++ {
		distance -= speedAt(row, ticks)
	}
	return ticks
}

// arrivalAt is the tick by which the run will have reached x.
func arrivalAt(w *systems.World, x fixed.Num) int {
	track := course(w)
	return track.Ticks + 1 + int(max(0, x-track.Front)/max(track.Speed, Tuning(w).Speed.Num()))
}

// speedOn is the pace at which the run will reach x.
func speedOn(w *systems.World, x fixed.Num) fixed.Num { return speedAt(Tuning(w), arrivalAt(w, x)) }

// quicken starts the run at the first jump and carries the runners at its pace.
// Past the finishing line they slow, to stop under the bell from any speed.
func quicken(w *systems.World) {
	const braking = 12 // each tick covers at most this fraction of the way left
	track := course(w)
	switch {
	case w.Run().Outcome == components.Won:
		track.Speed = max(0, min(track.Speed, (track.Finish+Tuning(w).Course.Halt.Num()-track.Front)/braking))
		track.Front += track.Speed
	case w.Run().Outcome == components.Lost:
		track.Speed = 0
	case !Waiting(w) || len(components.Jumped.Read(w.ECS)) > 0:
		track.Speed = speedAt(Tuning(w), track.Ticks)
		track.Ticks++
	}
	for a := range w.Actors(systems.LivingPlayers) {
		a.Velocity().X = track.Speed
	}
}

// measure scores a point for each metre that the leader has run.
func measure(w *systems.World) {
	track := course(w)
	if w.Run().Outcome != components.Unfinished {
		return
	}
	for a := range w.Actors(systems.LivingPlayers) {
		plan := &a.Stats.Course
		track.Front = max(track.Front, a.Position().X)
		for track.Metres < metresTo(w, track.Front) {
			track.Metres++
			w.Run().Score++
			if track.Metres%int(plan.Milestone) == 0 {
				a.Announce(components.Milestone)
			}
			if day := int(plan.Day); track.Metres%(2*day) == day {
				a.Announce(components.Nightfall)
			}
		}
	}
}
