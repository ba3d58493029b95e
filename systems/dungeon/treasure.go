package dungeon

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const (
	closed fsm.Name = "closed"
	open   fsm.Name = "open"
	found  fsm.Name = "found"
)

var chest = systems.Behaviour{
	Machine: fsm.New([]systems.State{{Name: closed}, {Name: open, Final: true}}, []systems.Transition{{To: open, When: opened}}),
	Place: func(a systems.Actor, object *level.Object) error {
		makeUsable(a)
		findings(a.World).AllChests++
		return errors.Join(require(object, "holds"), a.Fill(object))
	},
}

// secret is an area that counts once, when a hero walks in.
var secret = systems.Behaviour{
	Machine: fsm.New([]systems.State{
		{Name: systems.Idle},
		{Name: found, Final: true, Enter: discover},
	}, []systems.Transition{{To: found, When: trodden}}),
	Place: func(a systems.Actor, _ *level.Object) error {
		findings(a.World).AllSecrets++
		return nil
	},
}

// falseWall is a pot that fills its rectangle, and that nothing sees through.
var falseWall = systems.Behaviour{
	Machine: systems.Mortal([]systems.State{{Name: systems.Idle}}, nil),
	Place: func(a systems.Actor, object *level.Object) error {
		if object.Width == 0 || object.Height == 0 {
			return fault.NoArea.Mark(errors.New("it must be a rectangle"))
		}
		components.Size.Set(a.World.ECS, a.Entity, fixed.V(object.Width, object.Height))
		wallUp(a)
		return nil
	},
}

func findings(w *systems.World) *components.FindingsData { return components.Findings.Get(w.ECS) }

func opened(a systems.Actor) bool { return components.Opened.Has(a.World.ECS, a.Entity) }

func isChest(a systems.Actor) bool { return components.Holds.Has(a.World.ECS, a.Entity) }

// openChest gives a hero what the chest beside them holds.
func openChest(a systems.Actor) {
	w := a.World
	beginReading(a)
	box := w.Actor(reading(w).Subject)
	components.Usable.Remove(w.ECS, box.Entity)
	components.Opened.Add(w.ECS, box.Entity, components.OpenedData{})
	box.Think() // now, for the world is about to wait
	findings(w).Chests++
	reading(w).Prize = components.Holds.Get(w.ECS, box.Entity).Kind
	a.Face(fixed.V(0, 1))
	a.Take(w.Spawn(reading(w).Prize, *box.Position()))
}

func discover(a systems.Actor) {
	findings(a.World).Secrets++
	a.Announce(components.Discovered)
	a.World.Run().Score += int(a.Stats.Score)
}

// trodden reports whether any part of a hero's feet is on it.
func trodden(a systems.Actor) bool {
	area := a.Box()
	for player := range a.World.Actors(systems.LivingPlayers) {
		if area.Overlaps(player.Box()) {
			return true
		}
	}
	return false
}
