package runner

import (
	"errors"
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	maxBell = 10_000_000 // metres: more than can be run in a day
	// snout is how far the bell stands past the finishing line, so that the score is the whole distance.
	snout = 3 * systems.Tile / 2
)

func start(w *systems.World) error {
	row, track := Tuning(w), course(w)
	if err := check(row); err != nil {
		return err
	}
	for a := range w.Actors(systems.Players) {
		track.Start = *a.Position()
	}
	standAt(w, track.Start.X)
	// What is generated follows what was placed by hand.
	for obstacle := range w.Actors(Obstacles) {
		turn(obstacle)
		track.Laid = max(track.Laid, obstacle.Box().Max.X+gapAfter(w, obstacle.Box().Max.X))
	}
	if err := hangBell(w); err != nil {
		return err
	}
	var err error
	if track.Handmade, err = w.Level.Properties.Bool("handmade"); track.Handmade && track.Finish == 0 {
		return fault.NoEnd.Mark(errors.New(`a handmade course needs an end: place a bell, or set the property "bell"`))
	}
	return err
}

// standAt has the runners wait at x with a clear track ahead, to set off at the pace that belongs there.
func standAt(w *systems.World, x fixed.Num) {
	row, track := Tuning(w), course(w)
	plan := &row.Course
	for a := range w.Actors(systems.Players) {
		a.Teleport(fixed.Vec{X: x - plan.Spacing.Num()*fixed.Num(a.Player().Number), Y: track.Start.Y})
		*Of(a) = components.RunnerData{NearMisses: Of(a).NearMisses}
	}
	track.Ticks, track.Speed = ticksToRun(row, x-track.Start.X), 0
	track.Front, track.Flagged, track.Metres = x, x, metresTo(w, x)
	track.Laid = x + speedAt(row, track.Ticks+plan.Clear.Ticks())*fixed.Num(plan.Clear) + plan.View.Num()
	track.PowerDue, track.Powers = track.Ticks+between(w, plan.Powers.Every), 0
	w.Run().Score = track.Metres
}

func check(row *stats.Row) error {
	plan := &row.Course
	if min(row.Speed.Num(), row.Gravity.Num(), row.FallSpeed.Num()) == 0 || plan.Metre.Num() < fixed.One ||
		min(plan.Milestone, plan.Day, plan.Stretch) == 0 || min(plan.Later, plan.LeastGap, plan.Trail.Every) == 0 {
		return errors.New("the dino's speed, gravity and fall_speed, and its course's metre, milestone, day, stretch, later, least_gap and trail.every, must be above zero")
	}
	if len(plan.Stretches) == 0 || len(row.Hitboxes) == 0 || len(row.LowHitboxes) == 0 {
		return errors.New("the dino needs hitboxes and low_hitboxes, and its course needs stretches")
	}
	if min(plan.Gap[0], plan.Gap[1]) < plan.LeastGap {
		return errors.New("the course's gap is less than its least_gap")
	}
	for i, o := range plan.Obstacles {
		if len(o.Kinds) == 0 || slices.Contains(o.Kinds, stats.Ref{}) {
			return fmt.Errorf("the course's obstacle %d needs kinds", i+1)
		}
		if o.Only != "" && !slices.Contains(plan.Stretches, o.Only) {
			return fmt.Errorf("the course's obstacle %d is only on %q, which is not one of %q", i+1, o.Only, plan.Stretches)
		}
	}
	return nil
}

// hangBell spawns the bell that the map's property asks for, and puts the
// finishing line before the nearest goal.
func hangBell(w *systems.World) error {
	track, plan := course(w), &Tuning(w).Course
	metres, err := w.Level.Properties.Int("bell", 0)
	if err != nil {
		return err
	}
	if metres < 0 || metres > maxBell {
		return fault.BadProperty.About("bell", fmt.Errorf("property \"bell\" is %d, not a distance from 0 to %d metres", metres, maxBell))
	}
	if metres > 0 && plan.Bell.ID != 0 {
		w.Spawn(plan.Bell.ID, track.Start.Add(fixed.Vec{X: plan.Metre.Num()*fixed.Num(metres) + snout}))
	}
	for goal := range w.Actors(systems.Goals) {
		line := goal.Position().X - snout
		if line < track.Start.X+plan.Metre.Num() {
			return fault.BehindStart.Mark(fmt.Errorf("the %s at x=%d is not ahead of the start", goal.Stats.Name, goal.Position().X.Round()))
		}
		if track.Finish == 0 || line < track.Finish {
			track.Finish = line
		}
	}
	return nil
}
