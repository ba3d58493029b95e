package input

import (
	"fmt"
	"maps"
	"slices"
)

// MaxControls is how many controls an action can have in one scheme.
const MaxControls = 3

// Scheme names a set of bindings: one of the keyboard's, or else a pad's, by the pad's name.
type Scheme string

// The keyboard's schemes. The halves serve two players who share it.
const (
	Keyboard  Scheme = "keyboard"
	LeftHalf  Scheme = "left_half"
	RightHalf Scheme = "right_half"
)

// IsPad reports whether the scheme is a pad's.
func (s Scheme) IsPad() bool { return s != Keyboard && s != LeftHalf && s != RightHalf }

func (s Scheme) takes(control Control) bool {
	_, isKey := control.Key()
	return isKey != s.IsPad() && control.String() != ""
}

// Custom is where a player has departed from the defaults. Its methods return changed copies.
type Custom struct {
	Rebound map[Scheme]map[Action][]Control `json:"rebound,omitempty"`
	Toggled []string                        `json:"toggled,omitempty"` // names of holds
}

// Check refuses what no menu could have chosen.
func (c Custom) Check() error {
	for scheme, actions := range c.Rebound {
		for action, controls := range actions {
			if len(controls) > MaxControls || slices.ContainsFunc(controls, func(control Control) bool { return !scheme.takes(control) }) {
				return fmt.Errorf("%s cannot have %v for %v", scheme, controls, action)
			}
		}
	}
	return nil
}

// Reset forgets a scheme's changes.
func (c Custom) Reset(scheme Scheme) Custom {
	c.Rebound = maps.Clone(c.Rebound)
	delete(c.Rebound, scheme)
	return c
}

// Toggle changes whether a hold is switched on and off, in place of being held.
func (c Custom) Toggle(hold string) Custom {
	c.Toggled = addOrRemove(c.Toggled, hold)
	return c
}

func (c Custom) with(scheme Scheme, action Action, controls []Control) Custom {
	actions := map[Action][]Control{}
	maps.Copy(actions, c.Rebound[scheme])
	actions[action] = controls
	rebound := map[Scheme]map[Action][]Control{}
	maps.Copy(rebound, c.Rebound)
	rebound[scheme], c.Rebound = actions, rebound
	return c
}

// addOrRemove returns a list without an item that it has, or else with that item first.
func addOrRemove[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(slices.Clone(list), i, i+1)
	}
	return append([]T{item}, list...)
}
