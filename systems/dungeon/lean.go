package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
	"threeroads/systems"
)

var locks = ecs.NewQuery(components.Lock, components.Blocker)

// lean tries a lock, or pushes a block, that a hero has walked into for a moment.
func lean(a systems.Actor) {
	self := heroOf(a)
	thing, found := leanedOn(a)
	if !found {
		self.Leaning = 0
		return
	}
	if a.Heading() == *a.Facing() {
		a.Halt() // or they would slide round its corner
	}
	switch self.Leaning++; {
	case self.Leaning != a.Stats.Tower.Lean.Ticks():
	case isBlock(thing):
		self.Leaning = 0
		push(thing, a)
	default:
		unlock(thing, a)
	}
}

func leanedOn(a systems.Actor) (thing systems.Actor, found bool) {
	ahead := systems.CellAt(a.Centre().Add(a.Facing().Scale(a.Stats.Size.Vec().X/2 + a.Stats.Speed.Num())))
	if a.World.Grid.At(ahead) != level.Solid {
		return thing, false
	}
	for _, query := range [...]ecs.Query{blocks, locks} {
		for thing = range a.World.Actors(query) {
			if thing.Box().Overlaps(systems.CellBox(ahead)) {
				return thing, true
			}
		}
	}
	return thing, false
}
