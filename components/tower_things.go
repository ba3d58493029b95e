package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// UsableData marks what answers to Interact.
type UsableData struct{}

// Usable is on signs, shut chests and blocks that have moved.
var Usable = ecs.NewSparse[UsableData]()

// OpenedData marks what a hero has opened.
type OpenedData struct{}

// Opened is on chests and locks, for good.
var Opened = ecs.NewSparse[OpenedData]()

// LockData is what a door asks for.
type LockData struct{ Great bool }

// Lock is on the doors that keys open.
var Lock = ecs.NewComponent[LockData]()

// PushableData is where a block belongs.
type PushableData struct {
	Home, Goal fixed.Vec // of its feet; it slides until it is at Goal
	Pusher     fixed.Vec // where the hero stood to move the first block of its puzzle
	Since      int       // the tick of that push
}

// Pushable is on blocks.
var Pushable = ecs.NewComponent[PushableData]()

// Restored is announced of a block that has gone home.
var Restored = newMoment("restored")

// CycleData is the timing of a trap, in ticks.
type CycleData struct{ Clock, Off, On int }

// Cycle is on spikes and flames.
var Cycle = ecs.NewComponent[CycleData]()
