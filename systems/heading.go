package systems

import "threeroads/internal/fixed"

// Heading is the way that a player is steering, with each part -1, 0 or 1.
func (a Actor) Heading() fixed.Vec {
	held := a.Player().Held
	return fixed.V(held.X(), held.Y())
}

// Steering reports whether a player is holding any direction.
func (a Actor) Steering() bool { return a.Heading() != fixed.Vec{} }

// TurnToHeading faces the way held. On a diagonal a player keeps the facing they
// had, so that they can sidestep with a sword still pointing at a foe.
func (a Actor) TurnToHeading() {
	if a.Heading().Dot(*a.Facing()) <= 0 {
		a.Face(a.Heading().Cardinal())
	}
}
