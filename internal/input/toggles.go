package input

import "slices"

// toggles turns one player's presses into holds, for the holds that they would rather switch on and off.
type toggles struct {
	down Action // what the fingers last held
	on   Action
}

// apply takes what the fingers hold, and returns what counts as held.
func (t *toggles) apply(down Action, bindings Bindings, world string) Action {
	pressed, counted := down&^t.down, down
	t.down = down
	for _, hold := range bindings.Holds {
		if hold.World != "" && hold.World != world || !slices.Contains(bindings.Toggled, hold.Name) {
			continue
		}
		if t.on ^= pressed & hold.Action; pressed.Has(hold.EndedBy) {
			t.on &^= hold.Action
		}
		counted = counted&^hold.Action | t.on&hold.Action
	}
	return counted
}
