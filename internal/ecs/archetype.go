package ecs

// Archetype is the set of components that an entity is spawned with.
type Archetype struct{ low, high uint64 }

// Dense is any [Component], whatever its type.
type Dense interface{ archetype() Archetype }

// NewArchetype returns the set of the given components.
func NewArchetype(components ...Dense) Archetype { return Archetype{}.With(components...) }

// With returns the archetype with more components.
func (a Archetype) With(components ...Dense) Archetype {
	for _, c := range components {
		a = a.Union(c.archetype())
	}
	return a
}

// Union returns the components of both archetypes.
func (a Archetype) Union(b Archetype) Archetype { return Archetype{a.low | b.low, a.high | b.high} }

// Includes reports whether the component is in the set.
func (a Archetype) Includes(component Dense) bool { return a.contains(component.archetype()) }

func only(id uint8) Archetype {
	if id < 64 {
		return Archetype{low: 1 << id}
	}
	return Archetype{high: 1 << (id - 64)}
}

func (a Archetype) contains(b Archetype) bool { return a.low&b.low == b.low && a.high&b.high == b.high }
func (a Archetype) meets(b Archetype) bool    { return a.low&b.low|a.high&b.high != 0 }
