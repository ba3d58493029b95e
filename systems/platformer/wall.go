package platformer

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// wallWithin reports whether a wall is no further than a gap to one side.
func wallWithin(a systems.Actor, side int, gap fixed.Num) bool {
	probe := fixed.Num(side) * (gap + 1)
	return a.World.Grid.SweepX(a.Box(), probe, systems.StopsFlight) != probe
}

func leansOnWall(a systems.Actor) bool {
	return !a.Grounded() && !a.Rising() && wallWithin(a, a.Player().Held.X(), 0)
}

// slide leaves room for the gravity that this tick has still to add.
func slide(a systems.Actor) {
	a.Velocity().Y = min(a.Velocity().Y, a.Stats.Knight.Wall.Slide.Num()-a.Stats.Gravity.Num())
	control(a)
}

// jumpOffWall spends a press that the ground could not, on a wall within reach.
func jumpOffWall(a systems.Actor) {
	if components.Jump.Get(a.World.ECS, a.Entity).Buffered == 0 {
		return
	}
	tuning, ahead := a.Stats.Knight.Wall, a.Facing().X.Sign()
	for _, side := range [...]int{ahead, -ahead} {
		if wallWithin(a, side, tuning.Reach.Num()) {
			a.Launch(tuning.Height, true)
			a.Face(fixed.V(-side, 0))
			a.Velocity().X, moves(a).Kick = fixed.Num(-side)*tuning.Kick.Num(), tuning.Lock.Ticks()
			a.Announce(components.WallJumped)
			return
		}
	}
}
