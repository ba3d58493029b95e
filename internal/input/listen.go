package input

// Listen makes the next press no action, but an answer in [Frame.Heard]. It lasts until Menu or Play is called.
func (d *Devices) Listen(scheme Scheme) {
	d.mode, d.heeded, d.presses.repeating = listening, scheme, 0
}

// hear takes a control of the scheme's own device. Anything else backs out, so that every device has a way to.
func (d *Devices) hear(source *device, control Control) {
	own := source.Scheme == d.heeded || !source.IsPad && !d.heeded.IsPad()
	if !own || d.bindings.Reserved(control) {
		d.presses.press(Back)
	} else if d.heeded.takes(control) && d.frame.Heard == 0 {
		d.frame.Heard = control
	}
}
