package runner

import (
	"iter"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// together is the widest space between obstacles that are cleared as one.
const together = 2 * systems.Tile

// Obstacles matches what stands in a runner's way.
var Obstacles = ecs.NewQuery(components.Obstacle)

// hurdleAfter finds the first hurdle that ends past x, if there is one.
func hurdleAfter(w *systems.World, x fixed.Num) components.Hurdle {
	var first components.Hurdle
	for obstacle := range w.Actors(Obstacles) {
		if h := joined(components.Hurdle{}, obstacle); h.Box.Max.X > x && (first.Kind == 0 || h.Box.Min.X < first.Box.Min.X) {
			first = h
		}
	}
	if first.Kind == 0 {
		return first
	}
	for before := (components.Hurdle{}); before != first; {
		before = first
		for obstacle := range w.Actors(Obstacles) {
			if box := obstacle.Box(); box.Max.X > first.Box.Min.X && box.Min.X < first.Box.Max.X+together {
				first = joined(first, obstacle)
			}
		}
	}
	return judge(w, first)
}

// joined is a hurdle, which may be none, with one more obstacle in it.
func joined(h components.Hurdle, obstacle systems.Actor) components.Hurdle {
	for box := range obstacle.Hitboxes() {
		if h.Kind == 0 {
			h.Kind, h.Box = obstacle.Stats.ID, box
		}
		h.Box = union(h.Box, box)
	}
	return h
}

// judge works out how a hurdle is cleared, and when, at the speed of arrival.
// It takes the box round each side's hitboxes, so it errs on the safe side.
func judge(w *systems.World, h components.Hurdle) components.Hurdle {
	row, ground, speed := Tuning(w), course(w).Start.Y, speedOn(w, h.Box.Min.X)
	upright, low := bounds(row.Hitboxes), bounds(row.LowHitboxes)
	contact := h.Box.Min.X - upright.Max.X
	if underside := h.Box.Max.Y - ground; underside <= low.Min.Y {
		// Ducking early does no harm, so the window is as long as is comfortable.
		h.Answer, h.Earliest, h.Latest = components.Duck, contact-2*speed*fixed.Num(row.Course.Window), contact
		if underside <= upright.Min.Y {
			h.Answer = components.Stay
		}
		return h
	}
	var up, down fixed.Num // the first and last ticks of a jump that are high enough
	for tick, height := range fullJump(row) {
		if ground-height+upright.Max.Y <= h.Box.Min.Y {
			if down = fixed.Num(tick); up == 0 {
				up = down
			}
		}
	}
	h.Answer, h.Earliest, h.Latest = components.Leap, h.Box.Max.X-upright.Min.X-speed*down, contact-speed*up
	return h
}

// fullJump yields each tick of a jump that is held to the top, from 1, with
// its height. No jump is followed for longer than a course is laid ahead.
func fullJump(row *stats.Row) iter.Seq2[int, fixed.Num] {
	return func(yield func(int, fixed.Num) bool) {
		height, rise := fixed.Num(0), systems.LaunchSpeed(row, row.Jump.Most)
		for tick := 1; tick <= 2*foresight; tick++ {
			rise = max(rise-row.Gravity.Num(), -row.FallSpeed.Num())
			if height += rise; height <= 0 || !yield(tick, height) {
				return
			}
		}
	}
}

func bounds(boxes []stats.Box) fixed.Box {
	all := boxes[0].Fixed()
	for _, box := range boxes[1:] {
		all = union(all, box.Fixed())
	}
	return all
}

func union(a, b fixed.Box) fixed.Box {
	return fixed.Box{
		Min: fixed.Vec{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: fixed.Vec{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}
