package ecs

import "unsafe"

// Each further table of an archetype is four times the size of the last, so a
// lone boss costs little to copy and a crowd is still a few long runs.
const (
	smallestTable = 16
	largestTable  = 1 << 16 // a slot's row is 16 bits
	tableGrowth   = 4
)

// table holds entities of one archetype, a column for each component. Rows
// past the end are kept zero, so that spawning writes nothing to them.
type table struct {
	archetype Archetype
	rows      int      // in use
	visible   int      // seen by queries: rows, less those spawned during a hold
	owners    []Entity // its length is the table's capacity
	columns   []column
	starts    [maxComponents]unsafe.Pointer // each column's first row by key, or nil
}

type column struct {
	block
	size  int // bytes a row
	shape *shape
}

func newTable(archetype Archetype, capacity int) table {
	t := table{archetype: archetype, owners: make([]Entity, capacity)}
	for id, shape := range registry.components {
		if archetype.contains(only(uint8(id))) {
			c := column{newBlock(shape.size * capacity), shape.size, shape}
			t.columns = append(t.columns, c)
			t.starts[id] = c.start()
		}
	}
	return t
}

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
			capacity = min(len(t.owners)*tableGrowth, largestTable)
		}
	}
	w.addTable(archetype, capacity).resize(0)
	return len(w.tables) - 1
}

// addTable appends a table with any number of rows. A restore leaves the
// tables that it drops beyond the slice's end, and they are reused from there.
func (w *World) addTable(archetype Archetype, capacity int) *table {
	end := len(w.tables)
	spare := w.tables[end:cap(w.tables)]
	for i := range spare {
		if spare[i].archetype == archetype && len(spare[i].owners) == capacity {
			if i > 0 {
				spare[0], spare[i] = spare[i], spare[0]
			}
			w.tables = w.tables[:end+1]
			return &w.tables[end]
		}
	}
	w.tables = append(w.tables, newTable(archetype, capacity))
	return &w.tables[end]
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
