package ecs

import "math/bits"

// Snapshot is a world's state at one moment. The zero value is ready to be
// saved into, and saving into it again reuses its memory.
type Snapshot struct{ world *World }

// Save copies the world's state into the snapshot.
func (w *World) Save(into *Snapshot) {
	if into.world == nil {
		into.world = NewWorld()
	}
	into.world.copyFrom(w)
}

// Restore returns the world to a saved state. Handles, query order and the
// handles of later spawns are all as they were then.
func (w *World) Restore(from *Snapshot) { w.copyFrom(from.world) }

func (w *World) copyFrom(source *World) {
	if w.holds+source.holds > 0 {
		panic("ecs: a world cannot be saved or restored during a system or query")
	}
	w.slots = append(w.slots[:0], source.slots...)
	w.marks = append(w.marks[:0], source.marks...)
	w.free = append(w.free[:0], source.free...)
	w.bearers, w.roomy = source.bearers, -1
	w.clearEvents()

	w.tables = w.tables[:0]
	for i := range source.tables {
		from := &source.tables[i]
		to := w.addTable(from.archetype, len(from.owners))
		to.resize(from.rows)
		copy(to.owners, from.owners[:from.rows])
		for j, c := range from.columns {
			copy(to.columns[j].block, c.block[:from.rows*c.size])
		}
	}
	for index, marks := range source.marks {
		for ; marks != 0; marks &= marks - 1 {
			id := uint8(bits.TrailingZeros64(marks))
			copy(w.sparseValue(id, index), source.sparseValue(id, index))
		}
	}
	for id, value := range source.resources {
		copy(w.resources[id], value)
	}
}

func (w *World) sparseValue(id uint8, index int) []byte {
	size := registry.sparse[id].size
	return w.page(id, index/pageSlots)[index%pageSlots*size:][:size]
}
