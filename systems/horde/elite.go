package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// graveRing is how far from its quarry an elite opens each pulse after the first.
const graveRing = 64 * fixed.One

// elite walks through the crowd, and stops to make each of its row's moves in turn. The boss is one too.
var elite = systems.Behaviour{
	Components: marching.With(components.Turn, components.Barging),
	Machine: systems.Mortal([]systems.State{
		{Name: systems.Chase, Enter: joinMarch, Exit: leaveMarch},
		{Name: systems.Windup, Enter: takeAim},
		{Name: systems.Attack, Enter: makeMove, Exit: func(a systems.Actor) { *components.Turn.Get(a.World.ECS, a.Entity)++ }},
	}, []systems.Transition{
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Both(systems.Actor.TimeUp, quarryInRange)},
		{From: fsm.In(systems.Windup), To: systems.Attack, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Attack), To: systems.Chase, When: systems.Actor.TimeUp},
	}),
}

// Elites matches the living elites, and the boss.
var Elites = ecs.NewQuery(components.Pace, components.Turn).Without(components.Dead)

// enraged reports whether the boss is down to half its health, from when it rests half as long and does twice as much.
func enraged(a systems.Actor) bool {
	return a.Stats.Horde.Final && a.Health() != nil && 2*a.Health().Now <= a.Health().Most
}

func joinMarch(a systems.Actor) {
	components.Pace.Set(a.World.ECS, a.Entity, a.Stats.Speed.Num())
	if a.Rest(); enraged(a) {
		a.Status().Timer /= 2
	}
}

func leaveMarch(a systems.Actor) {
	components.Pace.Set(a.World.ECS, a.Entity, 0)
	a.Halt()
}

func quarryInRange(a systems.Actor) bool {
	return len(a.Stats.Horde.Moves) > 0 && toQuarry(a.World, *a.Position()).Within(a.Stats.Attack.Range.Num())
}

// takeAim fixes the direction of a charge as the warning begins, so that it can be stepped out of.
func takeAim(a systems.Actor) {
	a.Face(toQuarry(a.World, *a.Position()))
	a.Wait(a.Stats.Attack.Windup)
}

func nextMove(a systems.Actor) stats.Move {
	moves := a.Stats.Horde.Moves
	return moves[*components.Turn.Get(a.World.ECS, a.Entity)%len(moves)]
}

// Charge is the run that an elite is warning of, or zero.
func Charge(a systems.Actor) fixed.Vec {
	if a.State() != systems.Windup || nextMove(a).Kind.ID != 0 {
		return fixed.Vec{}
	}
	return a.Facing().Scale(a.Stats.ChaseSpeed.Num() * fixed.Num(a.Stats.Attack.Active))
}

func makeMove(a systems.Actor) {
	w, move := a.World, nextMove(a)
	a.Wait(a.Stats.Attack.Active)
	if move.Kind.ID == 0 {
		*a.Velocity() = a.Facing().Scale(a.Stats.ChaseSpeed.Num())
		return
	}
	count := min(maxCount, int(move.Count))
	if enraged(a) {
		count *= 2
	}
	quarry := a.Position().Add(toQuarry(w, *a.Position()))
	for i := range count {
		switch {
		case w.Stats.Row(move.Kind.ID).Behaviour == "shot":
			a.Fire(move.Kind.ID, a.Facing().Rotated(fixed.Turned(fixed.Int(i)/fixed.Num(count)))).Teleport(*a.Position()) // level with the feet that it aims at
		case i == 0:
			w.Spawn(move.Kind.ID, quarry)
		default:
			w.Spawn(move.Kind.ID, quarry.Add(a.Facing().Rotated(fixed.Turned(fixed.Int(i)/fixed.Num(count-1))).Scale(graveRing)))
		}
	}
}
