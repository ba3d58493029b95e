package systems

import (
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
)

// State is one thing that an actor can be doing.
type State = fsm.State[Actor]

// Transition says when an actor does something else.
type Transition = fsm.Transition[Actor]

// The names of states that several kinds have.
const (
	Idle    fsm.Name = "idle"
	Chase   fsm.Name = "chase"
	Windup  fsm.Name = "windup"
	Attack  fsm.Name = "attack"
	Stagger fsm.Name = "stagger"
	Dead    fsm.Name = "dead"
)

// Still is the machine of something that does nothing by itself.
var Still = fsm.New([]State{{Name: Idle}}, nil)

// Mortal builds a machine in which death comes first and is final.
func Mortal(states []State, transitions []Transition) *fsm.Machine[Actor] {
	dead := State{Name: Dead, Update: Actor.Halt, Final: true}
	return fsm.New(append(states, dead), append([]Transition{{To: Dead, When: Actor.Dead}}, transitions...))
}

// Fighter builds a mortal machine that a hit interrupts with a stagger, after
// which it goes on from the given state.
func Fighter(recovered fsm.Name, states []State, transitions []Transition) *fsm.Machine[Actor] {
	stagger := State{Name: Stagger, Enter: func(a Actor) { a.Wait(a.Stats.Stagger) }, Update: Actor.Halt}
	return Mortal(append(states, stagger), append([]Transition{
		{To: Stagger, When: Actor.Struck},
		{From: fsm.In(Stagger), To: recovered, When: Actor.TimeUp},
	}, transitions...))
}

// Wait sets how long the current state has, for [Actor.TimeUp].
func (a Actor) Wait(time stats.Duration) { a.Status().Timer = time.Ticks() }

// Rest waits for a random time within the kind's bounds.
func (a Actor) Rest() { a.Status().Timer = a.RestTicks() }

// RestTicks picks a time within the kind's bounds.
func (a Actor) RestTicks() int {
	return a.World.Random().Between(a.Stats.Rest[0].Ticks(), a.Stats.Rest[1].Ticks())
}

// TimeUp reports whether the state's wait is over.
func (a Actor) TimeUp() bool { return a.Status().Timer == 0 }

// Not turns a condition round.
func Not(condition func(Actor) bool) func(Actor) bool {
	return func(a Actor) bool { return !condition(a) }
}

// Both is true when two conditions are.
func Both(first, second func(Actor) bool) func(Actor) bool {
	return func(a Actor) bool { return first(a) && second(a) }
}
