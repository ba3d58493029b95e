package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
)

// fallDepth is how far below the map feet must be for a body to be out of sight.
const fallDepth = 3 * Tile

var exposed = ecs.NewQuery(components.Health, components.Body).Without(components.Dead)

// Hazards hits whatever is on spikes, and kills whatever has fallen off the map.
func Hazards(w *World) {
	for a := range w.Actors(exposed) {
		switch {
		case a.Position().Y > w.Grid.Bounds().Max.Y+fallDepth:
			components.Hit.Publish(w.ECS, components.HitData{Target: a.Entity, Fatal: true})
		case a.onSpikes():
			components.Hit.Publish(w.ECS, components.HitData{Harm: w.spikes, Target: a.Entity, Direction: fixed.Vec{}.Sub(*a.Facing())})
		}
	}
}

func (a Actor) onSpikes() bool {
	// Two pixels of grace at each side keep a near miss from counting.
	travel := a.Travel()
	box := a.Box().Grown(fixed.V(-2, 0)).Moved(fixed.Vec{}.Sub(travel))
	for p := range CellsUnder(box.Swept(travel)) {
		if a.World.Grid.At(p) == level.Spikes {
			points := CellBox(p)
			points.Min.Y += Tile / 2
			if box.Meets(travel, points) {
				return true
			}
		}
	}
	return false
}
