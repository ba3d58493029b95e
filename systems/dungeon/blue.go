package dungeon

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	// walkingDistance is how near an eye a blue spectre comes on foot.
	walkingDistance = 3 * systems.Tile
	// ambush is how far beyond a hero it reappears: just outside its own range.
	ambush = 3 * systems.Tile / 2
)

var beacons = ecs.NewQuery(components.Beacon).Without(components.Dead)

// blueSpectre teleports to an alarm, behind whoever strikes it and, when the hunt is over, home again.
var blueSpectre = func() systems.Behaviour {
	blue := spectreWith(ecs.NewArchetype(components.Beacon), []systems.State{
		{Name: vanish, Enter: blink},
		{Name: appear, Enter: land},
	}, []systems.Transition{
		{From: roaming, To: vanish, When: func(a systems.Actor) bool { return haunt(a).Called }},
		{From: fsm.In(returning), To: vanish, When: func(a systems.Actor) bool { return haunt(a).Away && a.GaveUp() }},
		{From: fsm.In(vanish), To: appear, When: systems.Actor.TimeUp},
		{From: fsm.In(appear), To: patrol, When: systems.Actor.TimeUp},
	})
	place := blue.Place
	blue.Place = func(a systems.Actor, object *level.Object) error {
		var earshot stats.Length
		err := object.Properties.Read("earshot", &earshot)
		beacon(a).Earshot = earshot.Num()
		return errors.Join(err, place(a, object))
	}
	return blue
}()

func beacon(a systems.Actor) *components.BeaconData {
	return components.Beacon.Get(a.World.ECS, a.Entity)
}

func answers(blue, caller systems.Actor) bool {
	earshot := beacon(blue).Earshot
	return earshot == 0 || caller.Position().Sub(systems.Pixels(blue.Object().Feet)).Within(earshot)
}

// summon calls the blue spectres to an eye that sees a hero.
func summon(caller systems.Actor) {
	for blue := range caller.World.Actors(beacons) {
		if blue.State() == frozen || !answers(blue, caller) {
			continue
		}
		blue.Suspect(caller.Sight().LastSeen)
		if !blue.SeesPlayer() && !blue.Centre().Sub(caller.Centre()).Within(walkingDistance) {
			// A cell in front of the eye, so as not to hide it.
			landBetween(blue, caller.Centre().Add(caller.ToQuarry().WithLen(systems.Tile)), caller.Sight().LastSeen)
		}
	}
}

// outflank sends a blue spectre that a hero has hurt to their other side, so that slashing one way does not beat it.
func outflank(w *systems.World) {
	for _, hurt := range components.Hurt.Read(w.ECS) {
		if components.Beacon.Has(w.ECS, hurt.Entity) && components.Player.Has(w.ECS, hurt.By) {
			blue, hero := w.Actor(hurt.Entity), w.Actor(hurt.By).Centre()
			if behind := hero.Add(hero.Sub(blue.Centre()).WithLen(ambush)); w.Grid.InView(hero, behind) {
				landBetween(blue, behind, behind)
			}
		}
	}
}

// landBetween calls a blue spectre to the first free floor along a line, if there is any: an eye may stand in water.
func landBetween(blue systems.Actor, from, to fixed.Vec) {
	const stride = systems.Tile / 2
	way := to.Sub(from)
	for step := range int(way.Len()/stride) + 1 {
		cell := systems.CellAt(from.Add(way.WithLen(fixed.Num(step) * stride)))
		if feet := standingIn(blue, cell); blue.World.Grid.Paths.Open(cell) && !spokenFor(blue, feet) {
			haunt(blue).Landing, haunt(blue).Called = feet, true
			return
		}
	}
}

// spokenFor reports whether another is about to land there. Two on one spot would look and move like one.
func spokenFor(blue systems.Actor, feet fixed.Vec) bool {
	for other := range blue.World.Actors(beacons) {
		if mind := haunt(other); other.Entity != blue.Entity && mind.Called && mind.Landing == feet {
			return true
		}
	}
	return false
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
