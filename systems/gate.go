package systems

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
)

const (
	open   fsm.Name = "open"
	closed fsm.Name = "closed"
)

// gate is shut while an arena that it touches is locked.
var gate = Behaviour{Machine: fsm.New([]State{
	{Name: open},
	{
		Name:  closed,
		Enter: func(a Actor) { components.Blocker.Add(a.World.ECS, a.Entity, components.BlockerData{Tall: true}) },
		Exit:  func(a Actor) { components.Blocker.Remove(a.World.ECS, a.Entity) },
	},
}, []Transition{
	{To: closed, When: Actor.guardsAFight},
	{To: open, When: Not(Actor.guardsAFight)},
})}

func (a Actor) guardsAFight() bool {
	for fight := range a.World.Actors(Arenas) {
		if fight.arena().Locked && fight.Box().Grown(fixed.V(1, 1)).Overlaps(a.Box()) {
			return true
		}
	}
	return false
}
