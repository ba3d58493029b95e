package input

import (
	"slices"

	"threeroads/internal/platform"
)

// addPad seats a new pad with the second player, unless they have one. Pads never
// change seats, so one that is plugged in again finds its own still empty.
func (d *Devices) addPad(event *platform.Event) {
	pad := &device{Device: Device{IsPad: true, Family: event.Family}, id: event.Pad}
	if !d.padSeatedAt(1) {
		pad.seat = 1
	}
	d.all = append(d.all, pad)
}

func (d *Devices) padSeatedAt(seat int) bool {
	return slices.ContainsFunc(d.all, func(pad *device) bool { return pad.IsPad && pad.seat == seat })
}

func (d *Devices) padEvent(event *platform.Event) {
	index := slices.IndexFunc(d.all, func(pad *device) bool { return pad.IsPad && pad.id == event.Pad })
	if index < 0 {
		return
	}
	switch pad := d.all[index]; event.Kind {
	case platform.EventPadRemoved:
		d.all = slices.Delete(d.all, index, index+1)
		if d.inUse == pad {
			d.inUse = d.keyboard
		}
		d.interrupt(pad)
		d.frame.PadLost = true
	case platform.EventPadAxis:
		d.moveStick(pad, event.Axis, float64(event.Value))
	default:
		d.set(pad, button(event.Button), event.Kind == platform.EventPadDown)
	}
}

func (d *Devices) moveStick(pad *device, axis platform.PadAxis, value float64) {
	switch axis {
	case platform.AxisLeftX:
		pad.stick.x = value
	case platform.AxisLeftY:
		pad.stick.y = value
	default:
		return
	}
	for direction := stickLeft; direction <= stickDown; direction++ {
		d.set(pad, direction, pad.stick.points(direction, pad.controls[direction] != released))
	}
}
