package dungeon

import (
	"errors"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const (
	patrol    fsm.Name = "patrol"
	alert     fsm.Name = "alert"
	returning fsm.Name = "return"
	frozen    fsm.Name = "frozen"
	vanish    fsm.Name = "vanish"
	appear    fsm.Name = "appear"
)

// shroud is how far a spectre's cloth hangs out beyond its feet.
const shroud = 3 * fixed.One

var (
	spectres = ecs.NewQuery(components.Haunt).Without(components.Dead)
	roaming  = fsm.In(patrol, alert, systems.Chase, returning)
)

// spectreStates and spectreTransitions walk a route until a player is noticed,
// hunt them, and go back. Whether a spectre claws or shoots is in its stats.
var (
	spectreStates = []systems.State{
		{Name: patrol, Update: walkRoute},
		{Name: alert, Enter: startle, Update: watchQuarry},
		{Name: systems.Chase, Enter: shout, Update: hunt},
		systems.WindingUp(),
		systems.Attacking(systems.Attack),
		{Name: returning, Update: func(a systems.Actor) { a.WalkTo(waypoint(a), traits(a).Speed) }},
		{Name: frozen, Enter: freeze},
	}
	spectreTransitions = []systems.Transition{
		{From: roaming, To: frozen, When: seesRat},
		{From: fsm.In(frozen), To: returning, When: systems.Actor.TimeUp},
		{From: fsm.In(patrol, returning), To: alert, When: systems.Not(systems.Actor.GaveUp)},
		{From: fsm.In(alert, systems.Attack), To: systems.Chase, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Both(systems.Actor.InRange, facesQuarry)},
		{From: fsm.In(systems.Chase), To: returning, When: systems.Actor.GaveUp},
		{From: fsm.In(systems.Windup), To: systems.Attack, When: systems.Actor.TimeUp},
		{From: fsm.In(returning), To: patrol, When: atWaypoint},
	}
)

var spectre = spectreWith(ecs.Archetype{}, nil, nil)

// spectreWith adds to what every spectre does. Its transitions come first.
func spectreWith(more ecs.Archetype, states []systems.State, transitions []systems.Transition) systems.Behaviour {
	return systems.Behaviour{
		Components: systems.Mobile.Union(more).With(components.Sight, components.Route, components.Patrol, components.Traits, components.Haunt),
		Machine:    systems.Fighter(systems.Chase, slices.Concat(spectreStates, states), slices.Concat(transitions, spectreTransitions)),
		Wary:       true,
		Place: func(a systems.Actor, object *level.Object) error {
			err := errors.Join(readTraits(a, object), a.Fill(object))
			*haunt(a) = components.HauntData{Record: openRecord(a)}
			return err
		},
	}
}

func haunt(a systems.Actor) *components.HauntData { return components.Haunt.Get(a.World.ECS, a.Entity) }

// shout sends the spectres within earshot after a player that this one sees.
// Those who only heard of them do not pass it on.
func shout(a systems.Actor) {
	if !a.SeesPlayer() {
		return
	}
	news := false
	for other := range a.World.Actors(spectres) {
		if !other.SeesPlayer() && other.State() != frozen &&
			other.Centre().Sub(a.Centre()).Within(a.Stats.Tower.Shout.Num()) && a.World.Grid.InView(a.Centre(), other.Centre()) {
			news = news || other.GaveUp()
			other.Suspect(a.Sight().LastSeen)
		}
	}
	if news {
		a.Announce(components.Shouted)
	}
}

// chill hurts a hero who runs into a spectre that has noticed them: no wind-up is quick enough to.
func chill(w *systems.World) {
	for a := range w.Actors(spectres) {
		if state := a.State(); !a.SeesPlayer() || state == systems.Stagger || state == vanish || state == appear {
			continue
		}
		if hero := w.Actor(a.Sight().Target); hero.Box().Overlaps(a.Box().Grown(fixed.Vec{X: shroud, Y: shroud})) {
			components.Hit.Publish(w.ECS, components.HitData{Harm: a.Stats.Tower.Chill, Target: hero.Entity, By: a.Entity, Direction: a.ToQuarry()})
		}
	}
}

func startle(a systems.Actor) {
	a.Halt()
	a.Wait(a.Stats.Sight.Reaction)
}

func watchQuarry(a systems.Actor) { a.TurnTowards(a.ToQuarry()) }

// facesQuarry is true within about five degrees.
func facesQuarry(a systems.Actor) bool {
	return a.ToQuarry().WithLen(fixed.One).Sub(*a.Facing()).Within(fixed.One/12) || a.ToQuarry().Within(fixed.One)
}

// hunt closes to attack range, or goes to where the player was and looks round.
func hunt(a systems.Actor) {
	if a.InRange() {
		a.Halt()
		watchQuarry(a)
	} else if a.WalkTo(a.Sight().LastSeen, traits(a).ChaseSpeed) {
		lookRound(a, fixed.One/16)
	}
}

func lookRound(a systems.Actor, radians fixed.Num) { a.Face(veered(*a.Facing(), radians)) }

// veered is a direction turned clockwise by a small angle.
func veered(direction fixed.Vec, radians fixed.Num) fixed.Vec {
	return direction.Add(fixed.Vec{X: -direction.Y, Y: direction.X}.Scale(radians))
}
