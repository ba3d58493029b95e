// Package ecs stores the whole state of a game as entities and plain values.
//
// There are four kinds of key, each declared once as a package variable:
//
//   - [Component]: data that an entity has for life, packed into tables;
//   - [Sparse]: data that comes and goes;
//   - [Resource]: one value for the whole world;
//   - [Event]: messages that last until the next tick.
//
// A system may spawn, destroy, add and remove whatever it likes, inside any
// depth of queries. No pointer that it holds goes stale, because tables never
// grow (a full one gains a sibling) and rows move only between systems.
package ecs

import (
	"math/bits"
	"unsafe"
)

// Entity is a handle. It stops working when its entity is destroyed, even
// after the slot is reused. The zero Entity is never alive.
type Entity struct{ index, generation uint32 }

// Index is a small number that no other living entity shares, for keeping
// data about entities outside the world.
func (e Entity) Index() int { return int(e.index) }

// World holds entities and their data. Use [NewWorld].
type World struct {
	slots  []slot
	marks  []uint64 // for each slot, a bit for each sparse component it has
	free   []uint32 // slots to reuse, last first
	tables []table
	built  int // tables, with those that wait beyond the slice's end

	bearers   [maxSparse]int32 // how many entities have each sparse component
	sparse    []sparseStore    // by key
	resources []block          // by key
	events    []queue          // by key

	roomy   int      // the table that the last spawn chose, or -1 once a row has been freed
	holds   int      // running queries and systems
	spawned bool     // some table has rows that queries do not see yet
	doomed  []uint32 // slots destroyed during a hold, whose rows are still in place

	// starts holds, by key and then by table, a column's first row or nil. It has room for any byte, so a key needs no check.
	starts [1 << 8][]unsafe.Pointer
}

// NewWorld returns an empty world.
func NewWorld() *World {
	w := &World{
		slots:  []slot{newSlot(2, 0, 0)}, // never used, and unlike the zero handle
		marks:  []uint64{0},
		sparse: make([]sparseStore, len(registry.sparse)),
		events: make([]queue, len(registry.events)),
		roomy:  -1,
	}
	for id := range registry.components {
		w.starts[id] = make([]unsafe.Pointer, 0, usualTables)
	}
	for _, shape := range registry.resources {
		w.resources = append(w.resources, newBlock(shape.size))
	}
	return w
}

// Alive reports whether e has been spawned and not destroyed.
func (w *World) Alive(e Entity) bool {
	return int(e.index) < len(w.slots) && w.slots[e.index].generation() == e.generation
}

// Len counts the living entities.
func (w *World) Len() int { return len(w.slots) - 1 - len(w.free) - len(w.doomed) }

// Spawn makes an entity with the archetype's components, all zero. It can be
// read and written at once, and joins queries when the running system (or
// outermost query) ends.
func (w *World) Spawn(archetype Archetype) Entity {
	if w.roomy < 0 || !w.tables[w.roomy].accepts(archetype) {
		w.roomy = w.tableFor(archetype)
	}
	var index uint32
	if last := len(w.free) - 1; last >= 0 {
		index, w.free = w.free[last], w.free[:last]
	} else {
		index = uint32(len(w.slots))
		w.slots, w.marks = append(w.slots, 0), append(w.marks, 0)
	}
	t, s := &w.tables[w.roomy], &w.slots[index]
	e := Entity{index, s.generation() + 1}
	*s = newSlot(e.generation, w.roomy, t.rows)
	t.owners[t.rows] = e
	t.rows++
	if w.holds == 0 {
		t.visible = t.rows
	} else {
		w.spawned = true
	}
	return e
}

// Destroy ends an entity at once: its handle stops working and running
// queries skip it. Destroying it again does nothing.
func (w *World) Destroy(e Entity) {
	if !w.Alive(e) {
		return
	}
	s := &w.slots[e.index]
	*s = newSlot(e.generation+1, s.table(), s.row())
	for marks := &w.marks[e.index]; *marks != 0; *marks &= *marks - 1 {
		w.bearers[bits.TrailingZeros64(*marks)]--
	}
	if w.holds == 0 {
		w.recycle(e.index)
		return
	}
	w.doomed = append(w.doomed, e.index)
}

// recycle frees a destroyed entity's slot, and fills its row with the last.
func (w *World) recycle(index uint32) {
	s := w.slots[index]
	moved := &w.slots[w.tables[s.table()].remove(s.row()).index]
	*moved = newSlot(moved.generation(), s.table(), s.row())
	w.free = append(w.free, index)
	w.roomy = -1
}

// hold keeps every row where it is until the matching release.
func (w *World) hold() { w.holds++ }

func (w *World) release() {
	w.holds--
	if w.holds == 0 && (w.spawned || len(w.doomed) > 0) {
		w.settle()
	}
}

func (w *World) settle() {
	for _, index := range w.doomed {
		w.recycle(index)
	}
	w.doomed = w.doomed[:0]
	for i := range w.tables {
		w.tables[i].visible = w.tables[i].rows
	}
	w.spawned = false
}
