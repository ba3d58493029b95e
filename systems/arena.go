package systems

import (
	"iter"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
)

const (
	waiting fsm.Name = "waiting"
	locked  fsm.Name = "locked"
	cleared fsm.Name = "cleared"
)

// threshold is how far inside an arena a player must be before it locks, so
// that no gate comes down on them.
const threshold = 2 * Tile

// arena locks when a player walks in on its foes, and opens when they are dead.
var arena = Behaviour{
	Components: ecs.NewArchetype(components.Arena),
	Machine: fsm.New([]State{
		{Name: waiting, Enter: Actor.countFoes, Update: Actor.countFoes},
		{Name: locked, Enter: Actor.lockIn, Update: Actor.countFoes, Exit: func(a Actor) { a.arena().Locked = false }},
		{Name: cleared, Final: true},
	}, []Transition{
		{From: fsm.In(waiting), To: locked, When: Both(Actor.holdsFoes, func(a Actor) bool { return a.World.ECS.Alive(a.intruder()) })},
		{From: fsm.In(locked), To: cleared, When: Not(Actor.holdsFoes)},
		{From: fsm.In(locked), To: waiting, When: Actor.deserted},
	}),
}

// Arenas matches the level's arenas.
var Arenas = ecs.NewQuery(components.Arena)

func (a Actor) arena() *components.ArenaData { return components.Arena.Get(a.World.ECS, a.Entity) }

func (a Actor) holdsFoes() bool { return a.arena().Foes > 0 }

// FoesWithin visits the living enemies whose centres are in an area.
func (w *World) FoesWithin(area fixed.Box) iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for foe := range w.Actors(victims) {
			if foe.Stats.Team == stats.Foes && area.Contains(foe.Centre()) && !yield(foe) {
				return
			}
		}
	}
}

func (a Actor) countFoes() {
	fight := a.arena()
	fight.Foes = 0
	for range a.World.FoesWithin(a.Box()) {
		fight.Foes++
	}
	fight.Most = max(fight.Most, fight.Foes)
}

// intruder is a player who is well inside, or zero. In a side view the floor is
// the arena's own edge, so only the distance from the ends counts.
func (a Actor) intruder() ecs.Entity {
	margin := fixed.Vec{X: -threshold, Y: -threshold}
	if a.World.Grid.sideView {
		margin.Y = 0
	}
	inside := a.Box().Grown(margin)
	for player := range a.World.Actors(LivingPlayers) {
		if inside.Contains(player.Centre()) {
			return player.Entity
		}
	}
	return ecs.Entity{}
}

// deserted reports whether every player has been carried out of it, and so
// would be shut out. In a side view they may be high above it, and still inside.
func (a Actor) deserted() bool {
	area := a.Box()
	for player := range a.World.Actors(Players) {
		at := player.Centre()
		if a.World.Grid.sideView {
			at.Y = area.Min.Y
		}
		if area.Grown(fixed.Vec{X: Tile, Y: Tile}).Contains(at) {
			return false
		}
	}
	return true
}

// lockIn brings along a player who would be shut out.
func (a Actor) lockIn() {
	a.arena().Locked = true
	first, inside := a.World.Actor(a.intruder()), a.Box().Grown(fixed.Vec{X: -threshold})
	for player := range a.World.Actors(LivingPlayers) {
		if !inside.Contains(player.Centre()) {
			player.Teleport(*first.Position())
		}
	}
}
