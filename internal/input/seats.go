package input

import (
	"iter"
	"slices"

	"threeroads/internal/platform"
)

// maxAbsent bounds the unplugged pads that are remembered.
const maxAbsent = 16

// keyboardUse is whose the keyboard is when two play.
type keyboardUse uint8

const (
	keysOfFirst keyboardUse = iota
	keysOfSecond
	keysShared
)

// seating is who plays on what. Each pad has its own seat.
type seating struct {
	keys      keyboardUse
	halfInUse int       // the player who last pressed a key
	absent    []*device // pads that were unplugged, oldest first
}

// pressInPlay is the actions of a press that play hears of. Pause on a pad that nobody is using asks to join.
func (d *Devices) pressInPlay(source *device, control Control) Action {
	actions := source.actions(control) & (pressedInPlay | Fullscreen | instruments)
	if d.players == 1 && source.IsPad && source != d.inUse && actions.Has(Pause) {
		actions = Join
	}
	if d.players == 1 && actions.Has(Join) {
		d.seatSecond(source)
	}
	if source == d.keyboard {
		if d.halfInUse = 0; source.play[1][control] != 0 || actions.Has(Join) {
			d.halfInUse = 1
		}
	}
	return actions
}

// seatSecond gives the second player a device, and the first all the rest.
// They get only half of the keyboard if the first is playing on it.
func (d *Devices) seatSecond(source *device) {
	for _, pad := range slices.Concat(d.all, d.absent) {
		pad.seat, pad.guessed = 0, false
	}
	switch {
	case source.IsPad:
		source.seat, d.keys = 1, keysOfFirst
	case d.inUse.IsPad:
		source.seat, d.keys = 1, keysOfSecond
	default:
		d.keys = keysShared
	}
}

// seat gives a pad the seat that it had before. A stranger goes to the second player, if they have nothing to play on.
func (d *Devices) seat(pad *device) {
	known := d.recall(pad)
	if known < 0 && d.keys == keysOfFirst && !padAt(d.all, 1) {
		pad.seat = 1
	}
	if d.all = append(d.all, pad); known < 0 {
		return
	}
	if pad.seat = d.absent[known].seat; d.absent[known].guessed {
		d.doubt(pad.Scheme)
	}
	d.absent = slices.Delete(d.absent, known, known+1)
}

func (d *Devices) keepSeat(pad *device) {
	d.absent = append(d.absent[max(0, len(d.absent)-maxAbsent+1):], pad)
}

func padAt(devices []*device, seat int) bool {
	return slices.ContainsFunc(devices, func(pad *device) bool { return pad.IsPad && pad.seat == seat })
}

// keyboardIsShared is also true of two players who began with no pad, until one is plugged in.
func (d *Devices) keyboardIsShared() bool {
	padless := d.keys == keysOfFirst && !padAt(d.all, 1) && !padAt(d.absent, 1)
	return d.players > 1 && (d.keys == keysShared || padless)
}

func (d *Devices) playerOf(source *device) int {
	if d.players > 1 {
		return source.seat
	}
	return 0
}

// HasDevice reports whether a player has anything to play with.
func (d *Devices) HasDevice(player int) bool {
	return d.keyboardIsShared() || slices.ContainsFunc(d.all, func(source *device) bool { return d.playerOf(source) == player })
}

// PadsInHand yields the pads that are being played on, and the player of each.
func (d *Devices) PadsInHand() iter.Seq2[platform.PadID, int] {
	return func(yield func(platform.PadID, int) bool) {
		for _, pad := range d.all[1:] {
			if (pad == d.inUse || d.players > 1) && !yield(pad.id, d.playerOf(pad)) {
				return
			}
		}
	}
}
