package systems

import (
	"threeroads/components"
	"threeroads/internal/fixed"
)

// roundCorner steps a body aside where its move would only just clip a corner.
// A walker seen from above slides round at its own speed. A jump or a dash is
// moved clear at once, since it would lose its speed by waiting.
func (a Actor) roundCorner(move fixed.Vec) {
	pull := components.Gravity.Get(a.World.ECS, a.Entity)
	var step fixed.Vec
	switch {
	case pull == nil && (move.X == 0) != (move.Y == 0):
		step = a.wayRound(move, 0)
		if speed := move.Len(); !step.Within(speed) {
			step = step.WithLen(speed)
		}
	case pull != nil && move.Y < 0:
		step = a.wayRound(fixed.Vec{Y: move.Y}, move.X.Sign())
	case pull != nil && *pull == 0:
		step = a.wayRound(fixed.Vec{X: move.X}, 0)
	}
	*a.Position() = a.Position().Add(step)
}

// wayRound returns the sidestep that frees a blocked move along one axis, or
// zero. With a bias, it is only to that side.
func (a Actor) wayRound(move fixed.Vec, bias int) fixed.Vec {
	grid, box := a.World.Grid, a.Box()
	if grid.Clear(box, move, StopsWalking) {
		return fixed.Vec{}
	}
	across, low, high := fixed.V(1, 0), box.Min.X, box.Max.X
	if move.X != 0 {
		across, low, high = fixed.V(0, 1), box.Min.Y, box.Max.Y
	}
	// Only lining an edge of the box up with the cells can free it.
	for _, distance := range [...]fixed.Num{-(high & (Tile - 1)), -low & (Tile - 1)} {
		step := across.Scale(distance)
		if distance.Abs() <= a.Stats.Corner.Num() && distance.Sign()*bias >= 0 &&
			grid.Clear(box, step, StopsWalking) && grid.Clear(box.Moved(step), move, StopsWalking) {
			return step
		}
	}
	return fixed.Vec{}
}
