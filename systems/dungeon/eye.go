package dungeon

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const (
	alarm   fsm.Name = "alarm"
	turning fsm.Name = "turning"

	eyeTurn = fixed.One / 64 // radians a tick, near enough
	// earshot is how near an eye a blue spectre comes on foot.
	earshot = 3 * systems.Tile
)

var beacons = ecs.NewQuery(components.Beacon).Without(components.Dead)

// eye harms nobody, but calls the blue spectres while it sees a hero.
var eye = systems.Behaviour{
	Components: ecs.NewArchetype(components.Sight, components.Traits),
	Machine: systems.Mortal([]systems.State{
		{Name: systems.Idle, Update: func(a systems.Actor) { a.TurnTowards(a.PlacedFacing()) }},
		{Name: turning, Update: func(a systems.Actor) { lookRound(a, eyeTurn) }},
		{Name: alarm, Enter: soundAlarm, Update: watchQuarry},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle, turning), To: alarm, When: systems.Actor.SeesPlayer},
		{From: fsm.In(systems.Idle), To: turning, When: turns},
		{From: fsm.In(alarm), To: systems.Idle, When: systems.Actor.TimeUp},
	}),
	Place: func(a systems.Actor, object *level.Object) error {
		_, err := object.Properties.Bool("turns")
		return errors.Join(err, readTraits(a, object))
	},
}

// blueSpectre teleports to an alarm and, when the hunt is over, home again.
var blueSpectre = spectreWith(ecs.NewArchetype(components.Beacon), []systems.State{
	{Name: vanish, Enter: blink},
	{Name: appear, Enter: land},
}, []systems.Transition{
	{From: roaming, To: vanish, When: func(a systems.Actor) bool { return haunt(a).Called }},
	{From: fsm.In(returning), To: vanish, When: func(a systems.Actor) bool { return haunt(a).Away && a.GaveUp() }},
	{From: fsm.In(vanish), To: appear, When: systems.Actor.TimeUp},
	{From: fsm.In(appear), To: patrol, When: systems.Actor.TimeUp},
})

func turns(a systems.Actor) bool {
	set, _ := a.Object().Properties.Bool("turns") // checked when it was placed
	return set
}

func soundAlarm(a systems.Actor) {
	a.Wait(a.Stats.Sight.Memory)
	for blue := range a.World.Actors(beacons) {
		if blue.State() == frozen {
			continue
		}
		blue.Suspect(a.Sight().LastSeen)
		if !blue.SeesPlayer() && !blue.Centre().Sub(a.Centre()).Within(earshot) {
			haunt(blue).Landing, haunt(blue).Called = landing(blue, a)
		}
	}
}

// landing is the first floor on the way from an eye, which may be over water, to its quarry.
func landing(blue, caller systems.Actor) (feet fixed.Vec, ok bool) {
	step := caller.ToQuarry().WithLen(systems.Tile / 2)
	at := caller.Centre()
	for range caller.ToQuarry().Len()/(systems.Tile/2) + 1 {
		if cell := systems.CellAt(at); blue.World.Grid.Paths.Open(cell) {
			return standingIn(blue, cell), true
		}
		at = at.Add(step)
	}
	return fixed.Vec{}, false
}

func blink(a systems.Actor) {
	a.Halt()
	a.Wait(a.Stats.Tower.Blink)
}

func land(a systems.Actor) {
	mind := haunt(a)
	if mind.Called {
		a.Teleport(mind.Landing)
		a.Suspect(a.Sight().LastSeen)
		a.Face(a.ToQuarry())
	} else {
		a.Teleport(standingIn(a, systems.CellAt(waypoint(a))))
	}
	mind.Called, mind.Away = false, mind.Called
	blink(a)
}
