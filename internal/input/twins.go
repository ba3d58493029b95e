package input

import "slices"

// Twins are pads of one name with no serial number. One that comes back is known by its socket, or by being
// the only one that was out. Failing that its seat is a guess, and the players are asked.

// recall finds the absent pad that a new one is, or -1.
func (d *Devices) recall(pad *device) int {
	var twins, atSocket []int
	for i, old := range d.absent {
		if old.Scheme != pad.Scheme {
			continue
		}
		if twins = append(twins, i); pad.socket != "" && old.socket == pad.socket {
			atSocket = append(atSocket, i)
		}
	}
	switch {
	case len(twins) == 0:
		return -1
	case len(atSocket) == 1:
		return atSocket[0]
	}
	for _, i := range twins {
		if d.absent[i].seat != d.absent[twins[0]].seat {
			d.doubt(pad.Scheme)
		}
	}
	emptySeat := slices.IndexFunc(twins, func(i int) bool { return !padAt(d.all, d.absent[i].seat) })
	return twins[max(0, emptySeat)]
}

func (d *Devices) doubt(scheme Scheme) {
	for _, twin := range slices.Concat(d.all, d.absent) {
		twin.guessed = twin.guessed || twin.Scheme == scheme
	}
}

// Unsure reports whether two play, and it is not known who holds which pad. Until that is settled play is interrupted,
// and the next press is only an answer: on such a pad it is player one's, and anywhere else it lets the guess stand.
func (d *Devices) Unsure() bool {
	return d.players > 1 && slices.ContainsFunc(d.all, func(pad *device) bool { return pad.guessed })
}

// answer leaves a twin that is still out in doubt, since whoever has the only pad is apt to press it.
func (d *Devices) answer(source *device) {
	if source.guessed && source.seat != 0 {
		for _, twin := range slices.Concat(d.all, d.absent) {
			if twin.Scheme == source.Scheme {
				twin.seat = 1 - twin.seat
			}
		}
	}
	for _, pad := range d.all {
		pad.guessed = false
	}
	d.layAll()
}
