package input

import (
	"slices"
	"strings"

	"threeroads/internal/platform"
)

// Pads lists those that are plugged in.
func (d *Devices) Pads() (pads []Device) {
	for _, pad := range d.all[1:] {
		pads = append(pads, d.describe(pad))
	}
	return pads
}

// HasPads reports whether Pads would still give the same list.
func (d *Devices) HasPads(pads []Device) bool {
	return slices.EqualFunc(d.all[1:], pads, func(pad *device, listed Device) bool { return d.describe(pad) == listed })
}

func (d *Devices) addPad(event *platform.Event) {
	scheme := Scheme(strings.TrimSpace("pad " + event.Name + " " + event.Serial))
	pad := &device{Device: Device{IsPad: true, Family: event.Family, Name: event.Name, Scheme: scheme}, id: event.Pad, socket: event.Socket}
	d.seat(pad)
	d.layAll()
}

func (d *Devices) removePad(index int) {
	pad := d.all[index]
	d.all = slices.Delete(d.all, index, index+1)
	d.keepSeat(pad)
	if d.inUse == pad {
		d.inUse = d.keyboard
	}
	d.letGo()
	d.frame.Interrupted = true
	d.frame.PadLost = true
}

func (d *Devices) padEvent(event *platform.Event) {
	index := slices.IndexFunc(d.all, func(pad *device) bool { return pad.IsPad && pad.id == event.Pad })
	if index < 0 {
		return
	}
	switch pad := d.all[index]; event.Kind {
	case platform.EventPadRemoved:
		d.removePad(index)
	case platform.EventPadAxis:
		pad.axes.values[event.Axis] = float64(event.Value)
		for control := stickLeft; control < controlCount; control++ {
			d.set(pad, control, pad.axes.holds(control, pad.controls[control] != released, d.tuning))
		}
	default:
		d.set(pad, button(event.Button), event.Kind == platform.EventPadDown)
	}
}
