package ecs

import "unsafe"

const (
	maxEvents     = 256
	smallestQueue = 16 // events
)

// Event is the key to one type of message. An event can be read by the
// systems that run after the one that published it, and by anything outside
// the world until the next tick starts. Events are not part of a snapshot.
type Event[T any] struct{ id uint8 }

type queue struct {
	block
	count, capacity int
}

// NewEvent declares an event. Call it only to initialise a package variable.
func NewEvent[T any]() Event[T] { return Event[T]{declare[T](&registry.events, maxEvents)} }

// Publish adds an event to this tick's.
func (e Event[T]) Publish(w *World, event T) {
	q := &w.events[e.id]
	if q.count == q.capacity {
		q.reserve(max(smallestQueue, 2*q.capacity), int(unsafe.Sizeof(event)))
	}
	q.count++
	e.Read(w)[q.count-1] = event
}

func (q *queue) reserve(count, size int) {
	if count > q.capacity {
		grown := newBlock(count * size)
		copy(grown, q.block)
		q.block, q.capacity = grown, count
	}
}

// Read returns this tick's events so far, oldest first.
func (e Event[T]) Read(w *World) []T {
	q := &w.events[e.id]
	return unsafe.Slice((*T)(q.start()), q.count)
}

func (w *World) clearEvents() {
	for i := range w.events {
		w.events[i].count = 0
	}
}
