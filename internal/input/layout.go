package input

import (
	"slices"

	"threeroads/internal/platform"
)

// layout is the actions of every control.
type layout [controlCount]Action

// bound is a scheme as a world has it.
func (b Bindings) bound(scheme Scheme, world string) (actions layout) {
	var absent Action
	for _, only := range b.Only {
		if only.World != world {
			absent |= only.Action
		}
	}
	for _, binding := range b.Shipped(scheme) {
		for _, control := range b.Controls(scheme, binding.Action) {
			actions[control] |= binding.Action &^ absent
		}
	}
	for _, alias := range b.Also {
		for _, control := range slices.Concat(b.Controls(scheme, alias.Action), alias.Controls) {
			if alias.World == world && control < stickLeft { // a thumb on a stick strays
				actions[control] |= alias.Does
			}
		}
	}
	return actions
}

// fixed is what no rebinding changes. Swapped, a pad's east button confirms and its south one goes back.
func (b Bindings) fixed(swapped bool) (actions layout) {
	for _, binding := range b.Fixed {
		for _, control := range binding.Controls {
			actions[swap(control, swapped)] |= binding.Action
		}
	}
	return actions
}

func swap(control Control, swapped bool) Control {
	south, east := button(platform.ButtonSouth), button(platform.ButtonEast)
	if swapped && (control == south || control == east) {
		return south + east - control
	}
	return control
}

// lay works out what each control of a device does now, in menus and for each player.
func (d *Devices) lay(source *device) {
	own, fixed := d.bindings.bound(source.Scheme, d.world), d.bindings.fixed(d.swapped(d.describe(source)))
	source.play = [len(source.play)]layout{}
	shared := source == d.keyboard && d.keyboardIsShared()
	if shared {
		source.play[0], source.play[1] = d.bindings.bound(LeftHalf, d.world), d.bindings.bound(RightHalf, d.world)
	}
	for control := range controlCount {
		// A fixed control has no other meaning in menus, so that no binding can lock a player out of them.
		if source.menu[control] = fixed[control]; fixed[control] == 0 {
			source.menu[control] = own[control].inMenus()
		}
		actions := (own[control] | fixed[control]) &^ menuActions
		switch {
		case !shared:
			source.play[d.playerOf(source)][control] = actions
		case source.actions(control) == 0:
			source.play[0][control] = actions &^ commandMask
		}
	}
}

func (d *Devices) layAll() {
	for _, source := range d.all {
		d.lay(source)
	}
	d.latchHeld()
}

// Prompt is the control to show for an action, on the device in use.
func (d *Devices) Prompt(action Action) (control Control, bound bool) {
	return d.promptOn(d.inUse, d.halfInUse, action)
}

// PromptOf is the control to show one of two players for an action, and the device that it is on.
func (d *Devices) PromptOf(player int, action Action) (control Control, on Device, bound bool) {
	source := d.inUse
	switch own := slices.IndexFunc(d.all, func(other *device) bool { return d.playerOf(other) == player }); {
	case d.keyboardIsShared():
		source = d.keyboard
	case d.playerOf(source) != player && own >= 0:
		source = d.all[own]
	}
	control, bound = d.promptOn(source, player, action)
	return control, d.describe(source), bound
}

// promptOn takes the half of the keyboard to use if it is shared.
func (d *Devices) promptOn(source *device, half int, action Action) (control Control, bound bool) {
	scheme := source.Scheme
	if source == d.keyboard && d.keyboardIsShared() && action.Has(commandMask) {
		scheme = [...]Scheme{LeftHalf, RightHalf}[half]
	}
	if own := d.bindings.Controls(scheme, action); len(own) > 0 && !action.Has(menuActions) {
		return own[0], true
	}
	return d.FixedControl(d.describe(source), action)
}

// FixedControl is the first control that always performs an action on a device, if there is one.
func (d *Devices) FixedControl(on Device, action Action) (control Control, fixed bool) {
	for _, control := range controlsOf(d.bindings.Fixed, action) {
		if on.Scheme.takes(control) {
			return swap(control, d.swapped(on)), true
		}
	}
	return 0, false
}
