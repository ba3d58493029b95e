package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const sliding fsm.Name = "sliding"

var (
	blocks = ecs.NewQuery(components.Pushable)
	bodies = ecs.NewQuery(components.Body, components.Health).Without(components.Dead)
)

// block slides a cell at a time. It is a cell in size, so it fills both on the way.
var block = systems.Behaviour{
	Components: ecs.NewArchetype(components.Pushable, components.Channel),
	Machine: fsm.New([]systems.State{{Name: systems.Idle}, {Name: sliding, Update: slide}}, []systems.Transition{
		{From: fsm.In(systems.Idle), To: sliding, When: systems.Not(settled)},
		{From: fsm.In(sliding), To: systems.Idle, When: settled},
	}),
	Place: func(a systems.Actor, _ *level.Object) error {
		snap(a)
		wallUp(a)
		*pushable(a) = components.PushableData{Home: *a.Position(), Goal: *a.Position()}
		return nil
	},
}

func pushable(a systems.Actor) *components.PushableData {
	return components.Pushable.Get(a.World.ECS, a.Entity)
}

func isBlock(a systems.Actor) bool { return pushable(a) != nil }

func settled(a systems.Actor) bool { return *a.Position() == pushable(a).Goal }

func moved(a systems.Actor) bool { return components.Usable.Has(a.World.ECS, a.Entity) }

// samePuzzle reports whether two blocks go home together.
func samePuzzle(a, b systems.Actor) bool {
	return a.Entity == b.Entity || a.Channel() != 0 && a.Channel() == b.Channel()
}

func slide(a systems.Actor) {
	step := pushable(a).Goal.Sub(*a.Position())
	if speed := a.Stats.Speed.Num(); !step.Within(speed) {
		step = step.WithLen(speed)
	}
	*a.Position() = a.Position().Add(step)
}

// push sends a block on to the next cell, if that is bare floor.
func push(a, by systems.Actor) {
	w, step := a.World, by.Facing().Cardinal().Scale(systems.Tile)
	beyond := a.Box().Moved(step)
	if !settled(a) || w.Grid.At(systems.CellAt(beyond.Centre())) != level.Open {
		return
	}
	for body := range w.Actors(bodies) {
		if body.Box().Overlaps(beyond) {
			return
		}
	}
	from, since := *by.Position(), w.Run().Ticks
	for other := range w.Actors(blocks) {
		if samePuzzle(a, other) && moved(other) {
			from, since = pushable(other).Pusher, pushable(other).Since
		}
	}
	pushable(a).Goal, pushable(a).Pusher, pushable(a).Since = a.Position().Add(step), from, since
	makeUsable(a)
}

// restoreBlocks undoes a puzzle on request, and any begun since. The heroes go back
// too, so that things stand as they once did and no block's return shuts anyone in.
func restoreBlocks(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		if !uses(isBlock)(a) {
			continue
		}
		asked := w.Actor(heroOf(a).Near)
		for other := range w.Actors(blocks) {
			if moved(other) && pushable(other).Since >= pushable(asked).Since {
				other.Announce(components.Restored)
				pushable(other).Goal = pushable(other).Home
				other.Teleport(pushable(other).Home)
				components.Usable.Remove(w.ECS, other.Entity)
			}
		}
		for player := range w.Actors(systems.LivingPlayers) {
			player.Teleport(pushable(asked).Pusher)
		}
	}
}
