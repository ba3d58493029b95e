package ecs

import "unsafe"

const maxComponents = 128 // the bits of an Archetype

// Component is the key to data that an entity has from its spawn to its end.
type Component[T any] struct{ id uint8 }

// NewComponent declares a component. Call it only to initialise a package variable.
func NewComponent[T any]() Component[T] {
	return Component[T]{declare[T](&registry.components, maxComponents)}
}

// Get returns the entity's value, or nil if it has none or is not alive.
// The slot's methods are written out, which keeps it small enough to be inlined.
func (c Component[T]) Get(w *World, e Entity) *T {
	if int(e.index) < len(w.slots) {
		if s := w.slots[e.index]; uint32(s) == e.generation {
			// This is w.starts[c.id][s.table()], which a matching slot always has. The bounds check costs a sixth of a read.
			if start := *(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(w.starts[c.id])), uintptr(s>>tableShift)*wordSize)); start != nil {
				return (*T)(unsafe.Add(start, uintptr(uint16(s>>rowShift))*unsafe.Sizeof(*new(T))))
			}
		}
	}
	return nil
}

// Has reports whether the entity is alive and has the component.
func (c Component[T]) Has(w *World, e Entity) bool { return c.Get(w, e) != nil }

// Set overwrites the value of an entity that has the component.
func (c Component[T]) Set(w *World, e Entity, value T) { *c.Get(w, e) = value }

// Column returns the values of a whole table, which must have the component.
func (c Component[T]) Column(t Table) []T {
	return (*[largestTable]T)(t.world.starts[c.id][t.index])[:t.rows:t.rows]
}

func (c Component[T]) filter() filter       { return filter{components: only(c.id)} }
func (c Component[T]) archetype() Archetype { return only(c.id) }
