package runner

import (
	"cmp"

	"threeroads/internal/fixed"
	"threeroads/systems"
)

// lineUp puts a runner who has just joined behind the first, safe until it has seen what is coming.
func lineUp(first, second systems.Actor) {
	second.Teleport(first.Position().Sub(fixed.Vec{X: first.Stats.Course.Spacing.Num()}))
	*second.Velocity() = *first.Velocity()
	if !Waiting(first.World) {
		second.Shelter(2 * second.Stats.Invulnerable)
	}
}

// compare ranks two runners by the hurdle that stopped each, so that the one behind is at no
// disadvantage. Between two who got as far, it is by their near misses.
func compare(a, b systems.Actor) int {
	const never fixed.Num = 1 << 62
	stoppedAt := func(runner systems.Actor) fixed.Num {
		if !runner.Dead() {
			return never
		}
		return Of(runner).Ahead.Box.Min.X
	}
	return cmp.Or(cmp.Compare(stoppedAt(a), stoppedAt(b)), cmp.Compare(Of(a).NearMisses, Of(b).NearMisses))
}
