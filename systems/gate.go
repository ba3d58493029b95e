package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
)

const (
	open   fsm.Name = "open"
	closed fsm.Name = "closed"
)

// gate is shut until its channel opens, if it has one, and while an arena that
// it touches is locked.
var gate = Behaviour{Components: ecs.NewArchetype(components.Channel), Place: Actor.Hang, Machine: fsm.New([]State{
	{Name: open},
	{
		Name:  closed,
		Enter: func(a Actor) { components.Blocker.Add(a.World.ECS, a.Entity, components.BlockerData{Tall: true}) },
		Exit:  func(a Actor) { components.Blocker.Remove(a.World.ECS, a.Entity) },
	},
}, []Transition{
	{To: closed, When: Both(Actor.barred, Not(Actor.obstructed))},
	{To: open, When: Not(Actor.barred)},
})}

// Hang turns a door that is wider than it is tall to face down, so that it is drawn from the front.
func (a Actor) Hang(object *level.Object) error {
	if object.Width > object.Height {
		a.Face(fixed.V(0, 1))
	}
	return nil
}

func (a Actor) barred() bool { return a.Channel() != 0 && !a.ChannelOpen() || a.guardsAFight() }

// obstructed reports whether a player is under a channel's gate, or could be by
// the tick on which it becomes solid.
func (a Actor) obstructed() bool {
	const stride = Tile * 3 / 4
	for player := range a.World.Actors(Players) {
		if a.Channel() != 0 && a.Status().Age > 0 && a.Box().Grown(fixed.Vec{X: stride, Y: stride}).Overlaps(player.Box()) {
			return true
		}
	}
	return false
}

func (a Actor) guardsAFight() bool {
	for fight := range a.World.Actors(Arenas) {
		if fight.arena().Locked && fight.Box().Grown(fixed.V(1, 1)).Overlaps(a.Box()) {
			return true
		}
	}
	return false
}
