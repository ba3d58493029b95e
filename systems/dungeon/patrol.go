package dungeon

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// walkRoute goes from waypoint to waypoint, with a rest at each. A spectre with
// no route stands guard where it was placed.
func walkRoute(a systems.Actor) {
	progress := components.Patrol.Get(a.World.ECS, a.Entity)
	if progress.Wait > 0 {
		progress.Wait--
		a.Halt()
		if object := a.Object(); object != nil && len(object.Route) < 2 {
			a.TurnTowards(a.PlacedFacing())
		}
	} else if a.WalkTo(waypoint(a), traits(a).Speed) {
		// It sets off at once from the first point, where it was placed.
		if progress.Leg > 0 {
			progress.Wait = a.RestTicks()
		}
		progress.Leg++
	}
}

// waypoint is where its centre goes next: round a polygon, or to and fro along
// a polyline.
func waypoint(a systems.Actor) fixed.Vec {
	object := a.Object()
	if object == nil {
		return a.Centre()
	}
	feet := object.Feet
	if points := len(object.Route); points > 1 {
		leg := components.Patrol.Get(a.World.ECS, a.Entity).Leg
		if !object.Loops {
			lap := 2 * (points - 1)
			leg = min(leg%lap, lap-leg%lap)
		}
		feet = object.Route[leg%points]
	}
	return fixed.Standing(systems.Pixels(feet), a.Stats.Size.Vec()).Centre()
}

func atWaypoint(a systems.Actor) bool {
	return systems.CellAt(a.Centre()) == systems.CellAt(waypoint(a))
}
