package ecs

import "slices"

// Reserving sets memory aside, so that a world can fill up with no tick allocating.
// It changes neither the world's state nor its hash, and sets no limit.

// Reserve makes room for a number of entities in all, with any sparse components, and for a few of each event.
func (w *World) Reserve(entities int) {
	w.slots, w.marks = reserved(w.slots, entities+1), reserved(w.marks, entities+1)
	w.free, w.doomed = reserved(w.free, entities), reserved(w.doomed, entities)
	for id := range w.sparse {
		w.addPages(uint8(id))
	}
	for id, shape := range registry.events {
		w.events[id].reserve(smallestQueue, shape.size)
	}
}

// Room is how many entities there is room for. Every [Entity.Index] is less.
func (w *World) Room() int { return cap(w.slots) }

// ReserveRows makes room for the components of a number of entities of one archetype.
func (w *World) ReserveRows(archetype Archetype, count int) {
	for capacity := smallestTable; count > 0; capacity = nextCapacity(capacity) {
		if w.findTable(0, archetype, capacity) < 0 {
			w.buildTable(archetype, capacity)
		}
		count -= capacity
	}
}

// Reserve makes room for a number of these events in one tick.
func (e Event[T]) Reserve(w *World, count int) {
	w.events[e.id].reserve(count, registry.events[e.id].size)
}

func reserved[T any](values []T, capacity int) []T {
	return slices.Grow(values, max(0, capacity-len(values)))
}
