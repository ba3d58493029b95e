package platformer

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	calm    fsm.Name = "calm"
	blowing fsm.Name = "blowing"
)

// wind blows steadily or in gusts. Its states are only what is seen and heard of that.
var wind = systems.Behaviour{
	Components: ecs.NewArchetype(components.Wind),
	Place:      placeWind,
	Machine: fsm.New([]systems.State{{Name: calm}, {Name: blowing}},
		[]systems.Transition{{To: blowing, When: Blows}, {To: calm, When: systems.Not(Blows)}}),
}

// Winds matches the areas where a wind blows.
var Winds = ecs.NewQuery(components.Wind)

func placeWind(a systems.Actor, object *level.Object) error {
	var blow, lull, phase stats.Duration
	speed, p := a.Stats.Speed, object.Properties
	if err := errors.Join(p.Read("speed", &speed), p.Read("blow", &blow), p.Read("lull", &lull), p.Read("phase", &phase)); err != nil {
		return err
	}
	if object.Width == 0 || object.Height == 0 || a.Facing().Y > 0 || (blow == 0) != (lull == 0) {
		return fault.BadWind.Mark(errors.New("it needs a rectangle, a facing of left, right or up, and both blow and lull or neither"))
	}
	components.Wind.Set(a.World.ECS, a.Entity, components.WindData{Speed: speed.Num(), Blow: blow.Ticks(), Lull: lull.Ticks(), Phase: phase.Ticks()})
	return nil
}

// untilGust is how many ticks a wind has still to wait: zero while it blows.
func untilGust(a systems.Actor) int {
	gusts := components.Wind.Get(a.World.ECS, a.Entity)
	if gusts.Lull == 0 {
		return 0
	}
	period := gusts.Blow + gusts.Lull
	if time := (*components.Beat.Get(a.World.ECS) + gusts.Phase) % period; time >= gusts.Blow {
		return period - time
	}
	return 0
}

// Blows reports whether a wind is pushing now.
func Blows(a systems.Actor) bool { return untilGust(a) == 0 }

// Gathers reports whether a gust is about to begin, and should be seen coming.
func Gathers(a systems.Actor) bool {
	const warning = 36 // ticks: about one jump
	return !Blows(a) && untilGust(a) < warning
}

// blowAbout pushes the knights along, or lifts those who have left the ground.
func blowAbout(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		centre := a.Centre()
		for gust := range w.Actors(Winds) {
			if !gust.Box().Contains(centre) || !Blows(gust) || fallen(a) {
				continue
			}
			if *components.Beat.Get(w.ECS)%stats.TicksPerSecond == 0 {
				a.Announce(components.Buffeted)
			}
			speed, velocity := components.Wind.Get(w.ECS, gust.Entity).Speed, a.Velocity()
			if gust.Facing().Y == 0 {
				a.Shift(fixed.Vec{X: gust.Facing().X.Mul(speed)})
			} else if !a.Grounded() && velocity.Y > -speed {
				// Twice his weight undoes this tick's fall and lifts him as hard again.
				velocity.Y = max(-speed, velocity.Y-2**components.Gravity.Get(w.ECS, a.Entity))
			}
		}
	}
}
