package runner

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// pass follows each runner past the hurdle ahead of it, and then finds the next.
func pass(w *systems.World) {
	if w.Run().Outcome != components.Unfinished {
		return
	}
	for a := range w.Actors(systems.LivingPlayers) {
		runner, tail := Of(a), a.Position().X+bounds(a.Stats.Hitboxes).Min.X
		if runner.Ahead.Kind != 0 {
			runner.Grazed = runner.Grazed || grazes(a)
			if tail < runner.Ahead.Box.Max.X {
				continue
			}
			if !runner.Struck {
				credit(a)
			}
		}
		runner.Ahead, runner.Cued, runner.Grazed, runner.Struck = hurdleAfter(w, tail), false, false, false
	}
}

// grazes reports whether a runner came close to an obstacle on this tick. Every
// duck is close, so only a late one counts, by how near it came while upright.
func grazes(a systems.Actor) bool {
	if a.State() == duck {
		return false
	}
	within, back := a.Stats.Course.NearMiss.Within.Num(), fixed.Vec{}.Sub(a.Travel())
	for obstacle := range a.Nearby(Obstacles) {
		for theirs := range obstacle.Hitboxes() {
			for ours := range a.Hitboxes() {
				if ours.Grown(fixed.Vec{X: within, Y: within}).Meets(back, theirs) {
					return true
				}
			}
		}
	}
	return false
}

// credit announces how a hurdle was passed, and pays for a near miss.
func credit(a systems.Actor) {
	w, runner := a.World, Of(a)
	passed := components.Moment{Kind: runner.Ahead.Kind, At: runner.Ahead.Box.Centre(), By: a.Entity}
	components.Dodged.Publish(w.ECS, passed)
	if runner.Ahead.Answer == components.Leap || a.Position().Y < runner.Ahead.Box.Max.Y {
		components.Vaulted.Publish(w.ECS, passed)
	} else if runner.Ahead.Answer == components.Duck {
		components.Ducked.Publish(w.ECS, passed)
	}
	if runner.Grazed {
		runner.NearMisses++
		w.Run().Coins += int(a.Stats.Course.NearMiss.Coins)
		a.Announce(components.NearMiss)
	}
}

// cue tells what the next hurdle asks for, one reaction before the best moment
// to do it. Only the leader is told, since two sets of cues could not be told apart.
func cue(w *systems.World) {
	track := course(w)
	for a := range w.Actors(systems.LivingPlayers) {
		runner, x := Of(a), a.Position().X
		if runner.Ahead.Kind == 0 || runner.Cued || Waiting(w) || x+track.Speed*fixed.Num(a.Stats.Course.Reaction) < runner.Ahead.Best() {
			continue
		}
		if runner.Cued = true; x >= track.Front {
			a.Announce([...]ecs.Event[components.Moment]{
				components.Stay: components.CueStay, components.Duck: components.CueDuck, components.Leap: components.CueJump,
			}[runner.Ahead.Answer])
		}
	}
}
