package edit

import (
	"strconv"

	"threeroads/internal/tiled"
)

// Channel is the property that joins switches to what they work.
const Channel = "channel"

// FreeChannel returns the name of a channel that nothing is on.
func (d *Document) FreeChannel() string {
	used := map[string]bool{}
	for _, thing := range d.Things() {
		used[thing.Value(Channel)] = true
	}
	n := 1
	for used[strconv.Itoa(n)] {
		n++
	}
	return strconv.Itoa(n)
}

// Link puts two things on one channel: the second's if it has one, or else the first's, or else a new one.
func (d *Document) Link(first, second int) {
	channel := d.FreeChannel()
	for _, id := range []int{first, second} {
		if thing, _ := d.Thing(id); thing.Value(Channel) != "" {
			channel = thing.Value(Channel)
		}
	}
	d.Set(first, tiled.Property{Name: Channel, Value: channel})
	d.Set(second, tiled.Property{Name: Channel, Value: channel})
}
