package view

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

const (
	flashTicks  = 5
	squashTicks = 7
	// flashGap is the least time from one flash to the next, wherever they are, so that a second has at most three.
	flashGap = 21
)

// memory is what the view remembers of an entity, and the rules have no use for.
type memory struct {
	entity                           ecs.Entity
	flashEnds, faintEnds, squashEnds int     // ticks
	squash                           float64 // 1 for a landing, -1 for a jump
	age                              int     // of its state, a tick ago
	left                             bool
}

// memoryOf returns an entity's memory, which is blank the first time. The pointer lasts until the next call.
func (v *View) memoryOf(e ecs.Entity) *memory {
	for e.Index() >= len(v.memories) {
		v.memories = append(v.memories, memory{})
	}
	m := &v.memories[e.Index()]
	if m.entity != e {
		*m = memory{entity: e}
	}
	return m
}

// remember notes the latest tick's hits, jumps and landings.
func (v *View) remember() {
	for _, hurt := range components.Hurt.Read(v.ECS()) {
		if components.Crowd.Has(v.ECS(), hurt.Entity) { // hundreds are hit at once, so they go faint and do not flash
			v.memoryOf(hurt.Entity).faintEnds = v.Ticks + flashTicks
			continue
		}
		if v.Ticks >= v.nextFlash {
			v.nextFlash = v.Ticks + flashGap
		}
		if v.nextFlash == v.Ticks+flashGap { // hits in one tick flash as one
			v.memoryOf(hurt.Entity).flashEnds = v.Ticks + flashTicks
		}
	}
	v.squash(components.Landed, 1)
	v.squash(components.Jumped, -1)
	v.squash(components.WallJumped, -1)
	v.squash(components.Bounced, -1)
}

func (v *View) squash(event ecs.Event[components.Moment], squash float64) {
	for _, moment := range event.Read(v.ECS()) {
		m := v.memoryOf(moment.Entity)
		m.squash, m.squashEnds = squash, v.Ticks+squashTicks
	}
}

func (m *memory) squashAt(tick int) float64 {
	return m.squash * float64(max(0, m.squashEnds-tick)) / squashTicks
}

// facesLeft keeps to the last side faced while the facing is straight up or down, or nearly so.
func (m *memory) facesLeft(facing fixed.Vec) bool {
	if facing.X.Abs() > fixed.One/4 {
		m.left = facing.X < 0
	}
	return m.left
}
