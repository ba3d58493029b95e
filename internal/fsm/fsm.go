// Package fsm runs state machines. States say what to do; a separate, ordered
// list of transitions says when to do something else. A machine is shared and
// never changes: each entity keeps only a [Status].
package fsm

import (
	"fmt"
	"slices"
)

// Name identifies a state within a machine, and chooses its animation.
type Name string

// State is one thing that an actor, A, can be doing. Any hook may be nil.
type State[A any] struct {
	Name                Name
	Enter, Update, Exit func(A)
	Final               bool // no transition leaves it
}

// Transition moves to a state when a condition holds. With no From, it applies
// in every other state.
type Transition[A any] struct {
	From []Name
	To   Name
	When func(A) bool
}

// In lists the states that a transition leaves.
func In(names ...Name) []Name { return names }

// Status is where one actor is in a machine. The zero value is the first state.
type Status struct {
	State   uint8 // index into the machine's states
	Started bool  // the first state has been entered
	Age     int   // updates since the state was entered
	Timer   int   // ticks left of whatever the state set; it ends with the state
}

// Machine is a checked set of states and transitions.
type Machine[A any] struct {
	states []State[A]
	exits  [][]exit[A] // for each state, its transitions in order
}

type exit[A any] struct {
	to   uint8
	when func(A) bool
}

// New builds a machine that starts in its first state. Earlier transitions win.
// It panics on a name that is not a state, so call it to initialise a package
// variable.
func New[A any](states []State[A], transitions []Transition[A]) *Machine[A] {
	m := &Machine[A]{states: states, exits: make([][]exit[A], len(states))}
	for _, t := range transitions {
		to := m.index(t.To)
		for _, from := range t.From {
			m.index(from)
		}
		for i, state := range states {
			if !state.Final && (slices.Contains(t.From, state.Name) || t.From == nil && state.Name != t.To) {
				m.exits[i] = append(m.exits[i], exit[A]{to, t.When})
			}
		}
	}
	return m
}

func (m *Machine[A]) index(name Name) uint8 {
	i := slices.Index(m.Names(), name)
	if i < 0 {
		panic(fmt.Sprintf("fsm: a transition names %q, which is not one of %q", name, m.Names()))
	}
	return uint8(i)
}

// Names lists the states, in the order that [Status.State] counts them.
func (m *Machine[A]) Names() []Name {
	names := make([]Name, len(m.states))
	for i, state := range m.states {
		names[i] = state.Name
	}
	return names
}

// Step takes the first transition that applies, if any, then updates the
// current state. It reports whether it took one.
func (m *Machine[A]) Step(actor A, status *Status) (changed bool) {
	if !status.Started {
		status.Started = true
		call(m.states[status.State].Enter, actor)
	}
	for _, exit := range m.exits[status.State] {
		if exit.when(actor) {
			call(m.states[status.State].Exit, actor)
			*status = Status{State: exit.to, Started: true}
			call(m.states[exit.to].Enter, actor)
			changed = true
			break
		}
	}
	call(m.states[status.State].Update, actor)
	status.Age++
	status.Timer = max(0, status.Timer-1)
	return changed
}

func call[A any](hook func(A), actor A) {
	if hook != nil {
		hook(actor)
	}
}
