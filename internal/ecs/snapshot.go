package ecs

import (
	"math/bits"
	"slices"
	"unsafe"
)

// Snapshot is a world's state at one moment, packed into one run of bytes. The zero
// value is ready to be saved into, and saving into it again reuses its memory.
type Snapshot struct{ data []byte }

// worldHeader begins a snapshot. After it come the slots, their marks and the free list;
// each table, as a tableHeader, its owners and its columns; the sparse values; and the resources.
type worldHeader struct {
	slots, free, tables int
	bearers             [maxSparse]int32
}

type tableHeader struct {
	archetype      Archetype
	capacity, rows int
}

// Save copies the world's state into the snapshot.
func (w *World) Save(into *Snapshot) {
	w.mustBeAtRest()
	data := slices.Grow(into.data[:0], w.savedSize(false))
	data = append(data, bytesOf([]worldHeader{{len(w.slots), len(w.free), len(w.tables), w.bearers}})...)
	data = append(append(append(data, bytesOf(w.slots)...), bytesOf(w.marks)...), bytesOf(w.free)...)
	for i := range w.tables {
		t := &w.tables[i]
		data = append(data, bytesOf([]tableHeader{{t.archetype, len(t.owners), t.rows}})...)
		data = append(data, bytesOf(t.owners[:t.rows])...)
		for _, c := range t.columns {
			data = append(data, c.block[:t.rows*c.size]...)
		}
	}
	w.eachLooseValue(func(value []byte) { data = append(data, value...) })
	into.data = data
}

// Restore returns the world to a saved state. Handles, query order and the
// handles of later spawns are all as they were then.
func (w *World) Restore(from *Snapshot) {
	w.mustBeAtRest()
	rest := from.data
	read := func(into []byte) { rest = rest[copy(into, rest):] }
	var world [1]worldHeader
	read(bytesOf(world[:]))
	w.slots, w.marks, w.free = resized(w.slots, world[0].slots), resized(w.marks, world[0].slots), resized(w.free, world[0].free)
	read(bytesOf(w.slots))
	read(bytesOf(w.marks))
	read(bytesOf(w.free))
	w.bearers, w.roomy, w.tables = world[0].bearers, -1, w.tables[:0]
	w.clearEvents()
	for range world[0].tables {
		var header [1]tableHeader
		read(bytesOf(header[:]))
		t := w.addTable(header[0].archetype, header[0].capacity)
		t.resize(header[0].rows)
		read(bytesOf(t.owners[:t.rows]))
		for _, c := range t.columns {
			read(c.block[:t.rows*c.size])
		}
	}
	w.eachLooseValue(read)
}

// Outfit makes sure that the world's state fits in a snapshot. If it does not, the snapshot is emptied and given
// room to spare: in all but the largest worlds, so much that saving into it will not allocate before the world has.
func (w *World) Outfit(s *Snapshot) {
	const generous = 2 << 20 // bytes. A larger world may be three quarters empty, and gets only a margin.
	if size := w.savedSize(false); cap(s.data) < size {
		s.data = make([]byte, 0, min(w.savedSize(true), max(generous, size+size/4)))
	}
}

// savedSize is how long a snapshot is now, or would be if the world were full.
func (w *World) savedSize(full bool) int {
	slots, free, tables := len(w.slots), len(w.free), w.tables
	if full {
		slots, free, tables = cap(w.slots), cap(w.slots), w.tables[:w.built]
	}
	size := int(unsafe.Sizeof(worldHeader{})) + slots*int(unsafe.Sizeof(w.slots[0])+unsafe.Sizeof(w.marks[0])) + free*int(unsafe.Sizeof(w.free[0]))
	inRows, widest := 0, 0
	for i := range tables {
		rows := tables[i].rows
		if full {
			rows = len(tables[i].owners)
		}
		inRows, widest = inRows+rows*tables[i].rowSize, max(widest, tables[i].rowSize)
	}
	// Each kind has spare rows, but there are slots for only a few of them to fill.
	size += len(tables)*int(unsafe.Sizeof(tableHeader{})) + min(inRows, slots*widest)
	widestSparse := 0
	for id, shape := range registry.sparse {
		size, widestSparse = size+int(w.bearers[id])*shape.size, max(widestSparse, shape.size)
	}
	if full { // and each entity had gained a sparse component
		size += slots * widestSparse
	}
	for _, value := range w.resources {
		size += len(value)
	}
	return size
}

// eachLooseValue visits what lies outside the tables: the sparse values, and then the resources.
func (w *World) eachLooseValue(visit func([]byte)) {
	for index, marks := range w.marks {
		for ; marks != 0; marks &= marks - 1 {
			visit(w.sparseValue(uint8(bits.TrailingZeros64(marks)), index))
		}
	}
	for _, value := range w.resources {
		visit(value)
	}
}

func (w *World) mustBeAtRest() {
	if w.holds > 0 {
		panic("ecs: a world cannot be saved or restored during a system or query")
	}
}

func resized[T any](values []T, length int) []T { return slices.Grow(values[:0], length)[:length] }
