package components

import "threeroads/internal/ecs"

// ChannelID numbers the channels of a level from 1. Zero is none.
type ChannelID uint8

// Channel joins switches to the things that they work.
var Channel = ecs.NewComponent[ChannelID]()

// SwitchData is one of the things that a channel waits for.
type SwitchData struct{ On bool }

// Switch is on plates and levers.
var Switch = ecs.NewComponent[SwitchData]()

// ChannelSet has a bit for each channel, the first lowest.
type ChannelSet uint64

// Channels is the set that has opened.
var Channels = ecs.NewResource[ChannelSet]()

// Solved is announced of the switch that opens a channel.
var Solved = newMoment("solved")
