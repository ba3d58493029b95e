package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const wander fsm.Name = "wander"

// leash is how far a rat strays before it heads back to where it was placed.
const leash = 2 * systems.Tile

var rats = ecs.NewQuery(components.Pest).Without(components.Dead)

// rat scurries a little way in some direction, then sits. It harms nobody.
var rat = systems.Behaviour{
	Components: systems.Mobile.With(components.Pest),
	Wary:       true,
	Machine: systems.Fighter(wander, []systems.State{
		{Name: systems.Idle, Enter: systems.Actor.Rest, Update: systems.Actor.Halt},
		{Name: wander, Enter: scurry},
	}, []systems.Transition{
		{From: fsm.In(systems.Idle), To: wander, When: systems.Actor.TimeUp},
		{From: fsm.In(wander), To: systems.Idle, When: func(a systems.Actor) bool { return a.TimeUp() || a.Body().Bumped() }},
	}),
}

func scurry(a systems.Actor) {
	a.Rest()
	random := a.World.Random()
	// It is drawn from the side, so it never runs straight up or down.
	a.Face(fixed.V(4*random.Below(2)-2, random.Between(-2, 2)))
	if object := a.Object(); object != nil {
		if home := systems.Pixels(object.Feet).Sub(*a.Position()); !home.Within(leash) {
			a.Face(home)
		}
	}
	*a.Velocity() = a.Facing().Scale(a.Stats.Speed.Num())
}

// seesRat reports whether a spectre that has its nerve to lose has a rat in view.
func seesRat(a systems.Actor) bool {
	if haunt(a).Nerve > 0 {
		return false
	}
	for pest := range a.World.Actors(rats) {
		if a.CanSee(pest.Centre()) {
			return true
		}
	}
	return false
}

// freeze also makes it forget any hunt.
func freeze(a systems.Actor) {
	a.Halt()
	a.Wait(a.Stats.Tower.Freeze)
	a.Sight().Memory, haunt(a).Nerve = 0, 2*a.Stats.Tower.Freeze.Ticks()
}

func steadyNerves(w *systems.World) {
	for e := range spectres.Each(w.ECS) {
		mind := components.Haunt.Get(w.ECS, e)
		mind.Nerve = max(0, mind.Nerve-1)
	}
}
