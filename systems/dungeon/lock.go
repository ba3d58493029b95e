package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

// lockedDoor opens for good when a hero leans on it with the right key.
func lockedDoor(great bool) systems.Behaviour {
	return systems.Behaviour{
		Components: ecs.NewArchetype(components.Lock),
		Machine: fsm.New([]systems.State{
			{Name: closed},
			{Name: open, Final: true, Enter: func(a systems.Actor) { components.Blocker.Remove(a.World.ECS, a.Entity) }},
		}, []systems.Transition{{To: open, When: opened}}),
		Place: func(a systems.Actor, object *level.Object) error {
			components.Lock.Get(a.World.ECS, a.Entity).Great = great
			wallUp(a)
			return a.Hang(object)
		},
	}
}

func wallUp(a systems.Actor) {
	components.Blocker.Add(a.World.ECS, a.Entity, components.BlockerData{Tall: true})
}

// unlock uses up a small key. The great key is kept.
func unlock(door, by systems.Actor) {
	w := door.World
	switch great := components.Lock.Get(w.ECS, door.Entity).Great; {
	case opened(door):
		return
	case great && satchel(w).GreatKeys == 0, !great && satchel(w).Keys == 0:
		door.AnnounceBy(components.Rattled, by.Entity)
		return
	case !great:
		satchel(w).Keys--
	}
	components.Opened.Add(w.ECS, door.Entity, components.OpenedData{})
}
