package runner

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const playerRow = "dino"

func course(w *systems.World) *components.CourseData { return components.Course.Get(w.ECS) }

// tuning is the dinosaur's row, which also describes its course.
func tuning(w *systems.World) *stats.Row { return w.Stats.Find(playerRow) }

// speedAt is the pace after some ticks. Its square grows evenly with time, so
// it rises ever more slowly and has no ceiling.
func speedAt(row *stats.Row, ticks int) fixed.Num {
	first, later := row.Speed.Num(), row.Course.LaterSpeed.Num()
	gain := max(0, later.Mul(later)-first.Mul(first))
	return (first.Mul(first) + gain*fixed.Num(ticks)/fixed.Num(row.Course.Later)).Sqrt()
}

// quicken starts the run at the first jump and carries the runners at its pace.
// After the bell they slow to a stop.
func quicken(w *systems.World) {
	track := course(w)
	switch {
	case w.Run().Outcome != components.Unfinished:
		track.Speed = track.Speed * 15 / 16
	case track.Ticks > 0 || len(components.Jumped.Read(w.ECS)) > 0:
		track.Speed = speedAt(tuning(w), track.Ticks)
		track.Ticks++
	}
	for a := range w.Actors(systems.LivingPlayers) {
		a.Velocity().X = track.Speed
	}
}

// measure scores a point for each metre that the leader has run.
func measure(w *systems.World) {
	track, plan := course(w), &tuning(w).Course
	if w.Run().Outcome != components.Unfinished {
		return
	}
	for a := range w.Actors(systems.LivingPlayers) {
		track.Front = max(track.Front, a.Position().X)
		for track.Metres < int((track.Front-track.Start.X)/plan.Metre.Num()) {
			track.Metres++
			w.Run().Score++
			if track.Metres%int(plan.Milestone) == 0 {
				a.Announce(components.Milestone)
			}
		}
	}
}
