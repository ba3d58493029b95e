package input

import "slices"

// Bindings says which controls perform which actions: the defaults, with a player's changes over them.
type Bindings struct {
	*Defaults
	Custom
}

// Shipped is a scheme's defaults, in the order that menus list them.
func (b Bindings) Shipped(scheme Scheme) []Binding {
	switch scheme {
	case Keyboard:
		return b.Keyboard
	case LeftHalf:
		return b.LeftHalf
	case RightHalf:
		return b.RightHalf
	}
	return b.Pad
}

// Controls is those of an action in a scheme, apart from any that are fixed. The caller must not change the list.
func (b Bindings) Controls(scheme Scheme, action Action) []Control {
	if controls, changed := b.Rebound[scheme][action]; changed {
		return controls
	}
	return controlsOf(b.Shipped(scheme), action)
}

func controlsOf(bindings []Binding, action Action) []Control {
	for _, binding := range bindings {
		if binding.Action == action {
			return binding.Controls
		}
	}
	return nil
}

// Rebind takes a control from an action that has it, or else gives it, in place of the oldest if there is no room.
func (b Bindings) Rebind(scheme Scheme, action Action, control Control) Custom {
	controls := addOrRemove(b.Controls(scheme, action), control)
	return b.with(scheme, action, controls[:min(len(controls), MaxControls)])
}

// Reserved reports whether a control always pauses, goes fullscreen or shows an overlay, and so cannot be given to another action.
func (b Bindings) Reserved(control Control) bool {
	return slices.ContainsFunc([]Action{Pause, Fullscreen, Meter, XRay}, func(action Action) bool {
		return slices.Contains(controlsOf(b.Fixed, action), control)
	})
}

// Unbound reports whether nothing performs an action.
func (b Bindings) Unbound(scheme Scheme, action Action) bool {
	return len(b.Controls(scheme, action)) == 0 && !slices.ContainsFunc(controlsOf(b.Fixed, action), scheme.takes)
}

// Conflict is another action that a control of this one would set off at the same time, or 0.
// The halves of the keyboard conflict with each other too.
func (b Bindings) Conflict(scheme Scheme, action Action, control Control) Action {
	for _, other := range b.Shipped(scheme) {
		if b.clash(action, other.Action) && slices.Contains(b.Controls(scheme, other.Action), control) {
			return other.Action
		}
	}
	if across, isHalf := scheme.otherHalf(); isHalf {
		for _, other := range b.Shipped(across) {
			if slices.Contains(b.Controls(across, other.Action), control) {
				return other.Action
			}
		}
	}
	return 0
}

func (s Scheme) otherHalf() (other Scheme, isHalf bool) {
	if s == LeftHalf {
		return RightHalf, true
	}
	return LeftHalf, s == RightHalf
}

func (b Bindings) clash(one, other Action) bool {
	inPlay := !(one | other).Has(menuActions)
	inMenus := one.inMenus() != 0 && other.inMenus() != 0
	allowed := slices.ContainsFunc(b.MayShare, func(pair [2]Action) bool { return pair[0]|pair[1] == one|other })
	return one != other && (inPlay || inMenus) && !allowed
}
