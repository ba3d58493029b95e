package systems

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/level"
)

const maxChannels = 64 // the bits of a ChannelSet

// Switching is what a plate or a lever needs for [Actor.Throw].
var Switching = ecs.NewArchetype(components.Channel, components.Switch)

var switches = ecs.NewQuery(components.Switch)

// wire joins an actor to the channel that its object names.
func (a Actor) wire(object *level.Object) error {
	w, name := a.World, object.Properties["channel"]
	switch {
	case name == "" && components.Switch.Has(w.ECS, a.Entity):
		return fault.NoProperty.About("channel", errors.New(`it needs the property "channel"`))
	case name == "":
		return nil
	case !components.Channel.Has(w.ECS, a.Entity):
		return fault.BadProperty.About("channel", errors.New("it cannot have a channel"))
	case !slices.Contains(w.channels, name):
		if w.channels = append(w.channels, name); len(w.channels) > maxChannels {
			return fault.TooManyLinks.About(strconv.Itoa(maxChannels), fmt.Errorf("a level may have %d channels", maxChannels))
		}
	}
	components.Channel.Set(w.ECS, a.Entity, components.ChannelID(slices.Index(w.channels, name)+1))
	return nil
}

// Channel is the one that it is joined to, or zero.
func (a Actor) Channel() components.ChannelID { return *components.Channel.Get(a.World.ECS, a.Entity) }

// ChannelOpen reports whether it has a channel, all of whose switches have been on at once.
func (a Actor) ChannelOpen() bool {
	return a.Channel() != 0 && *components.Channels.Get(a.World.ECS)&(1<<(a.Channel()-1)) != 0
}

// Throw sets a switch. The last of a channel to go on opens it, until one is
// released.
func (a Actor) Throw(on bool) {
	w := a.World
	components.Switch.Get(w.ECS, a.Entity).On = on
	for other := range w.Actors(switches) {
		if other.Channel() == a.Channel() && !components.Switch.Get(w.ECS, other.Entity).On {
			return
		}
	}
	if !a.ChannelOpen() {
		*components.Channels.Get(w.ECS) |= 1 << (a.Channel() - 1)
		a.Announce(components.Solved)
	}
}

// Release turns a switch off, and shuts its channel again.
func (a Actor) Release() {
	components.Switch.Get(a.World.ECS, a.Entity).On = false
	*components.Channels.Get(a.World.ECS) &^= 1 << (a.Channel() - 1)
}
