package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
)

// fallDepth is how far below the map feet must be for a body to be out of sight.
const fallDepth = 3 * Tile

var exposed = ecs.NewQuery(components.Health, components.Body).Without(components.Dead, components.Asleep)

// Hazards hits whatever is on spikes, and kills whatever has fallen off the map.
// For a player who respawns, both are one hit that nothing shelters from, and
// the end of that attempt.
func Hazards(w *World) {
	for a := range w.Actors(exposed) {
		fell := a.Position().Y > w.Grid.Bounds().Max.Y+fallDepth
		if !fell && !a.onSpikes() {
			continue
		}
		hit := components.HitData{Harm: w.spikes, Target: a.Entity, Direction: fixed.Vec{}.Sub(*a.Facing())}
		switch respawn := a.Respawn(); {
		case respawn == nil && fell:
			hit = components.HitData{Target: a.Entity, Fatal: true}
		case respawn == nil:
		case respawn.Fallen:
			continue
		default:
			respawn.Fallen = true
			components.Invulnerable.Remove(w.ECS, a.Entity)
		}
		components.Hit.Publish(w.ECS, hit)
	}
}

func (a Actor) onSpikes() bool {
	// Two pixels of grace at each side keep a near miss from counting.
	travel := a.Travel()
	return a.World.Grid.MeetsSpikes(a.Box().Grown(fixed.V(-2, 0)).Moved(fixed.Vec{}.Sub(travel)), travel)
}

// MeetsSpikes reports whether a box touches any on a straight move.
func (g *Grid) MeetsSpikes(box fixed.Box, move fixed.Vec) bool {
	for p := range CellsUnder(box.Swept(move)) {
		if g.At(p) == level.Spikes && box.Meets(move, g.spikesIn(p)) {
			return true
		}
	}
	return false
}

// spikesIn is the half of a cell that its spikes fill: that next to the floor
// or, in a side view, failing that the ceiling, or else a wall.
func (g *Grid) spikesIn(p nav.Point) fixed.Box {
	half := CellBox(p)
	heldBy := func(dx, dy int) bool {
		// The level's own cells, since a gate or a breakable wall holds nothing up.
		x, y := p.X+dx, p.Y+dy
		return uint(x) < uint(g.level.Width) && uint(y) < uint(g.level.Height) &&
			(g.level.Cells[y*g.level.Width+x] == level.Solid || dy > 0 && g.At(nav.Point{X: x, Y: y}) == level.Ledge)
	}
	switch {
	case !g.sideView || heldBy(0, 1):
		half.Min.Y += Tile / 2
	case heldBy(0, -1):
		half.Max.Y -= Tile / 2
	case heldBy(-1, 0):
		half.Max.X -= Tile / 2
	case heldBy(1, 0):
		half.Min.X += Tile / 2
	default:
		half.Min.Y += Tile / 2
	}
	return half
}
