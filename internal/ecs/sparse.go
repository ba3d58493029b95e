package ecs

import (
	"slices"
	"unsafe"
)

const (
	maxSparse = 64 // the bits of a mark
	pageSlots = 64
)

// Sparse is the key to data that comes and goes, such as being invulnerable.
// Values lie in pages indexed by slot, so adding or removing one moves nothing.
type Sparse[T any] struct{ id uint8 }

// sparseStore is one key's pages. It has none until something is put in it.
type sparseStore []block

// NewSparse declares a sparse component. Call it only to initialise a package variable.
func NewSparse[T any]() Sparse[T] { return Sparse[T]{declare[T](&registry.sparse, maxSparse)} }

// Has reports whether the entity is alive and has the component.
func (s Sparse[T]) Has(w *World, e Entity) bool { return w.Alive(e) && w.marks[e.index]&s.mark() != 0 }

// Get returns the entity's value, or nil if it has none or is not alive.
func (s Sparse[T]) Get(w *World, e Entity) *T {
	if !s.Has(w, e) {
		return nil
	}
	return s.in(w.sparse[s.id][e.index/pageSlots], e)
}

// Add gives a living entity the value, replacing any that it had.
func (s Sparse[T]) Add(w *World, e Entity, value T) {
	if w.Alive(e) {
		if w.marks[e.index]&s.mark() == 0 {
			w.marks[e.index] |= s.mark()
			w.bearers[s.id%maxSparse]++
		}
		*s.in(w.page(s.id, int(e.index/pageSlots)), e) = value
	}
}

// Remove takes the component away, if the entity has it.
func (s Sparse[T]) Remove(w *World, e Entity) {
	if s.Has(w, e) {
		w.marks[e.index] &^= s.mark()
		w.bearers[s.id%maxSparse]--
	}
}

func (s Sparse[T]) in(page block, e Entity) *T {
	return (*T)(unsafe.Add(page.start(), uintptr(e.index%pageSlots)*unsafe.Sizeof(*new(T))))
}

func (s Sparse[T]) mark() uint64   { return 1 << (s.id % maxSparse) }
func (s Sparse[T]) filter() filter { return filter{marks: s.mark()} }

// page returns one page of a key's store.
func (w *World) page(id uint8, number int) block {
	if number >= len(w.sparse[id]) {
		w.addPages(id)
	}
	return w.sparse[id][number]
}

// addPages gives a key pages for every slot that the world has room for, all cut from one block.
func (w *World) addPages(id uint8) {
	size, more := registry.sparse[id].size*pageSlots, (cap(w.slots)-1)/pageSlots+1-len(w.sparse[id])
	all, store := newBlock(size*more), slices.Grow(w.sparse[id], more)
	for i := range more {
		store = append(store, all[i*size:][:size])
	}
	w.sparse[id] = store
}

func (w *World) sparseValue(id uint8, index int) []byte {
	size := registry.sparse[id].size
	return w.page(id, index/pageSlots)[index%pageSlots*size:][:size]
}
