package ecs_test

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/ecs"
)

// expected is what a plain map says of one entity.
type expected struct {
	x        int64
	shielded bool
}

type model map[ecs.Entity]expected

// change is one random operation, applied alike to a world and its model.
type change struct{ operation, pick, count int }

var changes = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) change {
	return change{rapid.IntRange(0, 4).Draw(t, "operation"), rapid.IntRange(0, 999).Draw(t, "pick"), rapid.IntRange(1, 40).Draw(t, "count")}
}), 0, 30)

func (c change) apply(t *rapid.T, w *ecs.World, m model) {
	if c.operation < 2 {
		for i := range c.count {
			e := w.Spawn([]ecs.Archetype{mover, statue}[c.operation])
			if *position.Get(w, e) != (vector{}) || shield.Has(w, e) {
				t.Fatal("a new entity is not blank")
			}
			position.Get(w, e).X = int64(c.pick + i + 1)
			m[e] = expected{x: int64(c.pick + i + 1)}
		}
		return
	}
	for e := range placed.Each(w) {
		switch want := m[e]; {
		case (int(want.x)+c.pick)%c.count != 0:
		case c.operation == 2:
			w.Destroy(e)
			delete(m, e)
		case c.operation == 3:
			shield.Add(w, e, gauge{Now: int32(want.x)})
			m[e] = expected{want.x, true}
		default:
			shield.Remove(w, e)
			m[e] = expected{want.x, false}
		}
	}
}

func (m model) check(t *rapid.T, w *ecs.World) {
	got, shielded := model{}, 0
	for e := range placed.Each(w) {
		x, guard := position.Get(w, e).X, shield.Get(w, e)
		got[e] = expected{x, guard != nil && guard.Now == int32(x)}
		if guard != nil {
			shielded++
		}
	}
	for e := range ecs.NewQuery(shield).Each(w) {
		shielded--
		if !m[e].shielded {
			t.Fatalf("%v is not shielded", e)
		}
	}
	if shielded != 0 || !maps.Equal(got, m) || w.Len() != len(m) {
		t.Fatalf("the world holds %v, the model %v", got, m)
	}
}

func TestTheWorldAgreesWithAMapThroughChangesAndRestores(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, m := ecs.NewWorld(), model{}
		play := func(w *ecs.World, m model, list []change) uint64 {
			for _, c := range list {
				c.apply(t, w, m)
			}
			m.check(t, w)
			return w.Hash()
		}
		saved := play(w, m, changes.Draw(t, "past"))
		var snapshot ecs.Snapshot
		w.Save(&snapshot)
		future := changes.Draw(t, "future")
		want := play(w, maps.Clone(m), future)

		other := ecs.NewWorld()
		play(other, model{}, changes.Draw(t, "another history"))
		for _, w := range []*ecs.World{w, other} {
			w.Restore(&snapshot)
			if play(w, m, nil) != saved || play(w, maps.Clone(m), future) != want {
				t.Fatal("the same changes after a restore gave another hash")
			}
		}
	})
}
