package poll

import (
	"strings"

	"threeroads/internal/platform"
)

// PadSlots is how many pads raylib reads.
const PadSlots = 4

// Pad is a sample of one slot.
type Pad struct {
	Present bool
	Name    string
	Down    [platform.ButtonCount]bool
	Axes    [platform.AxisCount]float32 // all from -1 to 1, triggers too
}

type trackedPad struct {
	id   platform.PadID // 0 while the slot is empty
	down [platform.ButtonCount]bool
	axes [platform.AxisCount]float32
}

func (t *Tracker) trackPad(tracked *trackedPad, pad *Pad) {
	if pad.Present && tracked.id == 0 {
		t.lastPad++
		tracked.id = t.lastPad
		t.emit(platform.Event{Kind: platform.EventPadAdded, Pad: tracked.id, Family: familyOf(pad.Name), Name: pad.Name})
	}
	for button, down := range pad.Down {
		if down != tracked.down[button] {
			tracked.down[button] = down
			kind := downOrUp(down, platform.EventPadDown, platform.EventPadUp)
			t.emit(platform.Event{Kind: kind, Pad: tracked.id, Button: platform.PadButton(button)})
		}
	}
	for axis := range platform.AxisCount {
		if value := axisValue(axis, pad.Axes[axis]); value != tracked.axes[axis] {
			tracked.axes[axis] = value
			t.emit(platform.Event{Kind: platform.EventPadAxis, Pad: tracked.id, Axis: axis, Value: value})
		}
	}
	if !pad.Present && tracked.id != 0 {
		t.emit(platform.Event{Kind: platform.EventPadRemoved, Pad: tracked.id})
		tracked.id = 0
	}
}

func axisValue(axis platform.PadAxis, raw float32) float32 {
	// A trigger reads exactly 0 on a device that raylib has no layout for. That is not half a pull.
	if axis < platform.AxisLeftTrigger || raw == 0 {
		return raw
	}
	return (raw + 1) / 2
}

var familyWords = []struct {
	family platform.PadFamily
	words  []string
}{
	{platform.FamilyXbox, []string{"xbox", "x-box", "xinput"}},
	{platform.FamilyNintendo, []string{"nintendo", "switch", "joy-con", "pro controller"}},
	{platform.FamilyPlayStation, []string{"sony", "playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"}},
}

// familyOf goes by a pad's name, which is all that raylib tells of it.
func familyOf(name string) platform.PadFamily {
	name = strings.ToLower(name)
	if name == "wireless controller" { // a DualShock 4 over Bluetooth
		return platform.FamilyPlayStation
	}
	for _, candidate := range familyWords {
		for _, word := range candidate.words {
			if strings.Contains(name, word) {
				return candidate.family
			}
		}
	}
	return platform.FamilyGeneric
}
