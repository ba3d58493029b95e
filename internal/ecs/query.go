package ecs

import (
	"iter"
	"math/bits"
)

// Filter is any [Component] or [Sparse] key.
type Filter interface{ filter() filter }

type filter struct {
	components Archetype
	marks      uint64
}

func (f filter) plus(keys []Filter) filter {
	for _, key := range keys {
		more := key.filter()
		f = filter{f.components.Union(more.components), f.marks | more.marks}
	}
	return f
}

// Query selects entities by what they have and lack. It holds no state, so one
// package variable serves every world. The order of results depends only on
// the world's history.
type Query struct{ with, without filter }

// NewQuery selects the entities that have all the keys.
func NewQuery(keys ...Filter) Query { return Query{with: filter{}.plus(keys)} }

// Without leaves out entities that have any of the keys.
func (q Query) Without(keys ...Filter) Query { return Query{q.with, q.without.plus(keys)} }

// Each visits the matching entities.
func (q Query) Each(w *World) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { q.each(w, yield) }
}

func (q *Query) each(w *World, yield func(Entity) bool) {
	// Most of the time nobody has a given sparse component.
	if q.with.marks != 0 && w.bearers[bits.TrailingZeros64(q.with.marks)] == 0 {
		return
	}
	w.hold()
	defer w.release()
	for i := range w.tables {
		t := &w.tables[i]
		if !q.matches(t) {
			continue
		}
		for _, e := range t.owners[:t.visible] {
			marks := w.marks[e.index] & (q.with.marks | q.without.marks)
			if marks == q.with.marks && w.slots[e.index].generation() == e.generation && !yield(e) {
				return
			}
		}
	}
}

// First returns the first match, or the zero Entity.
func (q Query) First(w *World) Entity {
	for e := range q.Each(w) {
		return e
	}
	return Entity{}
}

// Count counts the matches.
func (q Query) Count(w *World) int {
	count := 0
	for range q.Each(w) {
		count++
	}
	return count
}

// Table is a run of entities whose components lie side by side in columns.
type Table struct {
	world       *World
	index, rows int
}

// Entities returns each row's owner. One that the running system has destroyed
// keeps its row until the system ends.
func (t Table) Entities() []Entity { return t.world.tables[t.index].owners[:t.rows] }

// Tables visits the matches a table at a time, for loops that must run at the
// speed of plain slices. Sparse keys differ from row to row, so the query
// must have none.
func (q Query) Tables(w *World) iter.Seq[Table] {
	return func(yield func(Table) bool) { q.tables(w, yield) }
}

func (q *Query) tables(w *World, yield func(Table) bool) {
	if q.with.marks|q.without.marks != 0 {
		panic("ecs: Tables cannot filter by a sparse component; use Each")
	}
	w.hold()
	defer w.release()
	for i := range w.tables {
		if t := &w.tables[i]; q.matches(t) && !yield(Table{w, i, t.visible}) {
			return
		}
	}
}

func (q *Query) matches(t *table) bool {
	return t.visible > 0 && t.archetype.contains(q.with.components) && !t.archetype.meets(q.without.components)
}
