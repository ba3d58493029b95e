package input

import "threeroads/internal/platform"

// Tuning is how pads are read and shown.
type Tuning struct {
	// The shares of their travel, from 0 to 1, that sticks and triggers move before they count.
	StickDeadZone, TriggerDeadZone float64
	// Family is whose glyphs all pads show. FamilyGeneric leaves each pad its own.
	Family platform.PadFamily
	// Swap exchanges confirm and back on the pads of a family; Nintendo's custom is the opposite of the others'.
	Swap func(platform.PadFamily) bool
	// PlayUnfocused keeps a loss of the focus from interrupting. Every control is let go of all the same.
	PlayUnfocused bool
}

// Configure applies a player's choices.
func (d *Devices) Configure(custom Custom, tuning Tuning) {
	d.bindings.Custom, d.tuning = custom, tuning
	d.layAll()
}

func (d *Devices) describe(source *device) Device {
	described := source.Device
	if d.tuning.Family != platform.FamilyGeneric {
		described.Family = d.tuning.Family
	}
	return described
}

func (d *Devices) swapped(on Device) bool {
	return on.IsPad && d.tuning.Swap != nil && d.tuning.Swap(on.Family)
}
