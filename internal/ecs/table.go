package ecs

import "unsafe"

// Each further table of an archetype is four times the size of the last, so a
// lone boss costs little to copy and a crowd is still a few long runs.
const (
	smallestTable = 16
	largestTable  = 1 << 16 // a slot's row is 16 bits
	tableGrowth   = 4
	usualTables   = 32 // in a world
)

// table holds entities of one archetype, a column for each component. Rows
// past the end are kept zero, so that spawning writes nothing to them.
type table struct {
	archetype Archetype
	rows      int      // in use
	visible   int      // seen by queries: rows, less those spawned during a hold
	owners    []Entity // its length is the table's capacity
	columns   []column
	rowSize   int // bytes, with its owner
}

type column struct {
	block
	size int // bytes a row
	id   uint8
}

func nextCapacity(capacity int) int { return min(capacity*tableGrowth, largestTable) }

func (t *table) accepts(archetype Archetype) bool {
	return t.archetype == archetype && t.rows < len(t.owners)
}

// remove overwrites a row with the last one, and returns that row's owner.
func (t *table) remove(row int) Entity {
	t.rows--
	t.visible = t.rows
	last := t.rows
	for i := range t.columns {
		c := &t.columns[i]
		move(unsafe.Add(c.start(), row*c.size), unsafe.Add(c.start(), last*c.size), c.size)
	}
	t.owners[row] = t.owners[last]
	return t.owners[row]
}

// tableFor returns the first table with room for the archetype, adding one if
// need be.
func (w *World) tableFor(archetype Archetype) int {
	capacity := smallestTable
	for i := range w.tables {
		t := &w.tables[i]
		if t.accepts(archetype) {
			return i
		}
		if t.archetype == archetype {
			capacity = nextCapacity(len(t.owners))
		}
	}
	w.addTable(archetype, capacity).resize(0)
	return len(w.tables) - 1
}

// addTable appends a table with any number of rows. Tables that a restore has dropped,
// or that were reserved, wait beyond the slice's end, and are used from there.
func (w *World) addTable(archetype Archetype, capacity int) *table {
	end := len(w.tables)
	spare := w.findTable(end, archetype, capacity)
	if spare < 0 {
		spare = w.buildTable(archetype, capacity)
	}
	if all := w.tables[:w.built]; spare != end {
		all[end], all[spare] = all[spare], all[end]
		for _, starts := range w.starts[:len(registry.components)] {
			starts[end], starts[spare] = starts[spare], starts[end]
		}
	}
	w.tables = w.tables[:end+1]
	return &w.tables[end]
}

// findTable returns the first table of a kind from some place on, whether it is in use or waiting, or else -1.
func (w *World) findTable(from int, archetype Archetype, capacity int) int {
	all := w.tables[:w.built]
	for i := from; i < len(all); i++ {
		if all[i].archetype == archetype && len(all[i].owners) == capacity {
			return i
		}
	}
	return -1
}

// buildTable adds a table to those that are waiting, and returns its place.
func (w *World) buildTable(archetype Archetype, capacity int) int {
	t := table{archetype: archetype, owners: make([]Entity, capacity), rowSize: int(unsafe.Sizeof(Entity{}))}
	for id, shape := range registry.components {
		var start unsafe.Pointer
		if archetype.contains(only(uint8(id))) {
			c := column{newBlock(shape.size * capacity), shape.size, uint8(id)}
			t.columns, t.rowSize, start = append(t.columns, c), t.rowSize+c.size, c.start()
		}
		w.starts[id] = append(w.starts[id], start)
	}
	w.tables = append(w.tables[:w.built], t)[:len(w.tables)]
	w.built++
	return w.built - 1
}

// resize sets the number of rows, zeroing any that it cuts off.
func (t *table) resize(rows int) {
	if rows < t.rows {
		for _, c := range t.columns {
			clear(c.block[rows*c.size : t.rows*c.size])
		}
	}
	t.rows, t.visible = rows, rows
}
