package platformer

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	wander fsm.Name = "wander"
	bite   fsm.Name = "bite"
	recoil fsm.Name = "recoil"
	tether          = 2 * systems.Tile // how far from its roost it wanders
	dawdle          = 50               // ticks between changes of mind
)

// eye wanders round its roost. It senses a knight in range through any wall,
// finds its way round to him, and lunges.
var eye = systems.Behaviour{
	Components: systems.Mobile.With(components.Sight, components.Route),
	Flying:     true,
	Machine: systems.Fighter(systems.Chase, []systems.State{
		{Name: wander, Update: flutter},
		{Name: systems.Chase, Update: hunt},
		systems.WindingUp(),
		{Name: bite, Enter: lunge, Exit: systems.Actor.Sheathe},
		{Name: recoil, Enter: backOff},
	}, []systems.Transition{
		{From: fsm.In(wander), To: systems.Chase, When: sensesKnight},
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Actor.InRange},
		{From: fsm.In(systems.Chase), To: wander, When: systems.Not(sensesKnight)},
		{From: fsm.In(systems.Windup), To: bite, When: systems.Actor.TimeUp},
		{From: fsm.In(bite), To: recoil, When: systems.Actor.TimeUp},
		{From: fsm.In(recoil), To: systems.Chase, When: systems.Actor.TimeUp},
	}),
}

// sensed returns the centre of the nearest knight in range, and whether there is one.
func sensed(a systems.Actor) (nearest fixed.Vec, found bool) {
	reach := a.Stats.Sight.Range.Num()
	for player := range a.World.Actors(systems.LivingPlayers) {
		if offset := player.Centre().Sub(a.Centre()); offset.Within(reach) {
			nearest, found, reach = player.Centre(), true, offset.Len()
		}
	}
	return nearest, found
}

func sensesKnight(a systems.Actor) bool {
	_, found := sensed(a)
	return found
}

func hunt(a systems.Actor) {
	if prey, found := sensed(a); found {
		flyTo(a, prey, a.Stats.ChaseSpeed.Num())
	}
}

// flutter drifts one way and another, and heads home when it has strayed.
func flutter(a systems.Actor) {
	roost := a.Centre()
	if object := a.Object(); object != nil {
		roost = systems.Pixels(object.Feet).Sub(fixed.Vec{Y: systems.Tile / 2})
	}
	if !roost.Sub(a.Centre()).Within(tether) {
		flyTo(a, roost, a.Stats.Speed.Num())
	} else if a.Status().Age%dawdle == 0 {
		random := a.World.Random()
		*a.Velocity() = fixed.V(random.Between(-3, 3), random.Between(-2, 2)).WithLen(a.Stats.Speed.Num())
		a.Face(fixed.Vec{X: a.Velocity().X})
	}
}

// flyTo keeps its facing to left or right, as everything's is in a side view.
func flyTo(a systems.Actor, goal fixed.Vec, speed fixed.Num) {
	facing := *a.Facing()
	a.WalkTo(goal, speed)
	*a.Facing() = facing
	a.Face(fixed.Vec{X: a.Velocity().X})
}

// lunge covers its range while the bite lasts.
func lunge(a systems.Actor) {
	attack, aim := &a.Stats.Attack, a.ToQuarry()
	a.Wait(attack.Active)
	a.Face(fixed.Vec{X: aim.X})
	*a.Velocity() = aim.WithLen(attack.Range.Num() / fixed.Num(max(1, attack.Active.Ticks())))
	a.Swing(attack, aim.Cardinal())
}

func backOff(a systems.Actor) {
	a.Wait(a.Stats.Attack.Recover)
	*a.Velocity() = fixed.Vec{X: -a.Facing().X, Y: -fixed.One / 2}.WithLen(a.Stats.Speed.Num())
}
