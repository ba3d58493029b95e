package platformer

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const (
	shaking fsm.Name = "shaking"
	gone    fsm.Name = "gone"
	cracked fsm.Name = "cracked"
)

// crumblingFloor shakes when it is stood on, falls, and comes back.
var crumblingFloor = systems.Behaviour{
	Components: ecs.NewArchetype(components.Deck),
	Place:      layInCells(func(systems.Actor) {}),
	Machine: fsm.New([]systems.State{
		{Name: idle},
		{Name: shaking, Enter: func(a systems.Actor) { a.Wait(a.Stats.Rest[0]) }},
		{Name: gone, Enter: crumble, Exit: func(a systems.Actor) { deck(a).Gone = false }},
	}, []systems.Transition{
		{From: fsm.In(idle), To: shaking, When: stoodOn},
		{From: fsm.In(shaking), To: gone, When: systems.Actor.TimeUp},
		{From: fsm.In(gone), To: idle, When: systems.Actor.TimeUp},
	}),
}

// breakableWall is solid until the one damage rule has taken its health.
var breakableWall = systems.Behaviour{
	Place: layInCells(func(a systems.Actor) {
		components.Blocker.Add(a.World.ECS, a.Entity, components.BlockerData{Tall: true})
	}),
	Machine: systems.Mortal([]systems.State{{Name: idle}, {Name: cracked}},
		[]systems.Transition{{To: cracked, When: systems.Actor.Struck}}),
}

var crumblingFloors = ecs.NewQuery(components.Deck).Without(components.Ferry)

func deck(a systems.Actor) *components.DeckData { return components.Deck.Get(a.World.ECS, a.Entity) }

func crumble(a systems.Actor) {
	deck(a).Gone = true
	a.Wait(a.Stats.Rest[1])
}

func stoodOn(a systems.Actor) bool {
	for e := range systems.Players.Each(a.World.ECS) {
		if components.Rider.Get(a.World.ECS, e).On == a.Entity {
			return true
		}
	}
	return false
}

// mendFloors saves a knight who has come back from waiting for them.
func mendFloors(w *systems.World) {
	for a := range w.Actors(crumblingFloors) {
		deck(a).Gone, *a.Status() = false, fsm.Status{}
	}
}

// layInCells puts one of a kind in each cell that its object covers, so that
// each breaks by itself.
func layInCells(finish func(systems.Actor)) func(systems.Actor, *level.Object) error {
	return func(a systems.Actor, object *level.Object) error {
		w, size := a.World, fixed.V(max(object.Width, level.TileSize), max(object.Height, level.TileSize))
		// Only a cell's centre counts, so that a rough rectangle takes no extra row.
		const slack = systems.Tile/2 - 1
		area := fixed.Standing(systems.Pixels(object.Feet), size).Grown(fixed.Vec{X: -slack, Y: -slack})
		if count := (object.Width/level.TileSize + 1) * (object.Height/level.TileSize + 1); count > mostCells {
			return fault.TooLarge.Mark(fmt.Errorf("it covers more than %d cells", mostCells))
		}
		w.ECS.Destroy(a.Entity)
		for p := range systems.CellsUnder(area) {
			cell := systems.CellBox(p)
			finish(w.Spawn(a.Stats.ID, fixed.Vec{X: cell.Centre().X, Y: cell.Max.Y}))
		}
		return nil
	}
}

// mostCells keeps one stray rectangle from filling the memory.
const mostCells = 1024
