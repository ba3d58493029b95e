package systems

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/nav"
)

// beeline is the distance within which a walker looks for a straight way before
// it asks A*. The test costs the area that it covers, so it is kept short.
const beeline = 6 * Tile

// patience is the ticks between searches that fail, each of which floods the map.
const patience = 20

// WalkTo heads an actor's centre for a point, round walls and without cutting
// corners, and reports whether it is there. With no way through, it stands.
// The actor needs a Route, and a box no larger than a cell.
func (a Actor) WalkTo(goal fixed.Vec, speed fixed.Num) (arrived bool) {
	route, centre := components.Route.Get(a.World.ECS, a.Entity), a.Centre()
	offset := goal.Sub(centre)
	if offset.Within(beeline) && a.World.Grid.Clear(a.Box(), offset, StopsWary) {
		route.Known = false
		a.stepBy(offset, speed)
		return offset.Within(fixed.One)
	}
	here, end := CellAt(centre), CellAt(goal)
	if here == end {
		// The point is nearer a wall than this box can get.
		route.Known = false
		a.Halt()
		return true
	}
	if route.Patience > 0 {
		route.Patience--
		a.Halt()
		return false
	}
	if !route.Known || route.Goal != end || route.Next == here || nav.Octile(here, route.Next) > nav.Diagonal ||
		!a.World.Grid.Paths.Open(route.Next) {
		path := a.World.finder.Path(a.World.Grid.Paths, here, end)
		if path == nil {
			*route = components.RouteData{Patience: patience}
			a.Halt()
			return false
		}
		*route = components.RouteData{Goal: end, Next: path[1], Known: true}
	}
	// From the middle of its own cell, the way to the next is always clear.
	step := CellBox(route.Next).Centre().Sub(centre)
	if middle := CellBox(here).Centre().Sub(centre); !a.World.Grid.Clear(a.Box(), step, StopsWary) && a.World.Grid.Paths.Open(here) {
		step = middle
	}
	a.stepBy(step, speed)
	return false
}

// stepBy moves along an offset without overshooting it, turning as it goes.
func (a Actor) stepBy(offset fixed.Vec, speed fixed.Num) {
	if !offset.Within(speed) {
		a.TurnTowards(offset)
		offset = offset.WithLen(speed)
	}
	*a.Velocity() = offset
}

// TurnTowards swings the facing a little way round to a direction, so that a
// field of view sweeps and never jumps. An about-turn takes a third of a second.
func (a Actor) TurnTowards(direction fixed.Vec) {
	const turn = fixed.One / 6 // radians a tick, near enough
	facing, wanted := *a.Facing(), direction.WithLen(fixed.One)
	if wanted.Sub(facing).Within(turn) || wanted == (fixed.Vec{}) {
		a.Face(wanted)
		return
	}
	side := fixed.Vec{X: -facing.Y, Y: facing.X}
	if side.Dot(wanted) < 0 {
		side = fixed.Vec{}.Sub(side)
	}
	a.Face(facing.Add(side.Scale(turn)))
}
