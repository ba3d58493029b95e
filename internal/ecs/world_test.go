package ecs_test

import (
	"slices"
	"strings"
	"testing"
	"unsafe"

	"threeroads/internal/alloctest"
	"threeroads/internal/ecs"
)

type (
	vector struct{ X, Y int64 }
	gauge  struct{ Now, Most int32 }
	padded struct {
		Flag  bool
		Count int64
		Small int16
	}
	asleep struct{}
	afloat struct{}
)

var (
	position = ecs.NewComponent[vector]()
	velocity = ecs.NewComponent[vector]()
	health   = ecs.NewComponent[gauge]()
	odd      = ecs.NewComponent[padded]()
	shield   = ecs.NewSparse[gauge]()
	sleeping = ecs.NewSparse[asleep]()
	floating = ecs.NewSparse[afloat]()
	clock    = ecs.NewResource[int]()
	pinged   = ecs.NewEvent[int]()

	mover  = ecs.NewArchetype(position, velocity, health)
	statue = ecs.NewArchetype(position, odd)

	placed = ecs.NewQuery(position)
	moving = ecs.NewQuery(position, velocity)
)

func TestAHandleDiesWithItsEntityEvenWhenTheSlotIsReused(t *testing.T) {
	w := ecs.NewWorld()
	old := w.Spawn(mover)
	shield.Add(w, old, gauge{1, 1})
	w.Destroy(old)
	reborn := w.Spawn(mover)
	w.Destroy(old)
	shield.Add(w, old, gauge{2, 2})
	if reborn.Index() != old.Index() || !w.Alive(reborn) || shield.Has(w, reborn) {
		t.Error("the slot was not reused cleanly")
	}
	if w.Alive(old) || position.Get(w, old) != nil || w.Alive(ecs.Entity{}) {
		t.Error("a dead handle still works")
	}
}

func TestQueriesFilterByWhatEntitiesHaveAndLack(t *testing.T) {
	w := ecs.NewWorld()
	walker, sleeper, stone := w.Spawn(mover), w.Spawn(mover), w.Spawn(statue)
	sleeping.Add(w, sleeper, asleep{})
	for name, c := range map[string]struct {
		query ecs.Query
		want  []ecs.Entity
	}{
		"all":            {placed, []ecs.Entity{walker, sleeper, stone}},
		"without dense":  {placed.Without(velocity), []ecs.Entity{stone}},
		"with sparse":    {ecs.NewQuery(position, sleeping), []ecs.Entity{sleeper}},
		"without sparse": {moving.Without(sleeping), []ecs.Entity{walker}},
	} {
		if got := slices.Collect(c.query.Each(w)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestPointersSurviveAnyChangeDuringAQuery(t *testing.T) {
	w := ecs.NewWorld()
	first, second, last := w.Spawn(mover), w.Spawn(mover), w.Spawn(mover)
	var visited []ecs.Entity
	for e := range placed.Each(w) {
		visited = append(visited, e)
		shield.Add(w, last, gauge{})
		held, heldShield := position.Get(w, last), shield.Get(w, last)
		w.Destroy(second)
		for range 500 {
			shield.Add(w, w.Spawn(mover), gauge{})
		}
		if inner := placed.Count(w); inner != 2 {
			t.Errorf("a nested query saw %d entities, want the 2 survivors", inner)
		}
		held.X++
		heldShield.Now = 7
	}
	if !slices.Equal(visited, []ecs.Entity{first, last}) {
		t.Errorf("visited %v", visited)
	}
	if position.Get(w, last).X != 2 || shield.Get(w, last).Now != 7 {
		t.Error("a write through a held pointer was lost")
	}
	if got := placed.Count(w); got != 1002 || w.Len() != got {
		t.Errorf("afterwards there are %d entities", got)
	}
}

func TestEventsReachLaterSystemsAndLastOneTick(t *testing.T) {
	w := ecs.NewWorld()
	var before, after []int
	schedule := ecs.Schedule[*ecs.World]{
		func(w *ecs.World) { before = append(before, pinged.Read(w)...) },
		func(w *ecs.World) {
			for i := range 40 {
				pinged.Publish(w, i)
			}
		},
		func(w *ecs.World) { after = slices.Clone(pinged.Read(w)) },
	}
	schedule.Run(w, w)
	schedule.Run(w, w)
	if len(before) != 0 || len(after) != 40 || !slices.IsSorted(after) || after[39] != 39 {
		t.Errorf("before: %v, after: %v", before, after)
	}
}

func TestAHandleFromARewoundFutureIsDead(t *testing.T) {
	w := ecs.NewWorld()
	w.Destroy(w.Spawn(mover))
	var past ecs.Snapshot
	w.Save(&past)
	reused, fresh := w.Spawn(mover), w.Spawn(mover)
	w.Restore(&past)
	if w.Alive(reused) || w.Alive(fresh) || position.Get(w, fresh) != nil {
		t.Error("an entity outlived the restore")
	}
}

func TestTheHashSeesEveryKindOfStateButNotPadding(t *testing.T) {
	w := ecs.NewWorld()
	e := w.Spawn(statue)
	seen := map[uint64]bool{w.Hash(): true}
	for i, change := range []func(){
		func() { odd.Get(w, e).Small++ },
		func() { sleeping.Add(w, e, asleep{}) },
		func() { sleeping.Remove(w, e); floating.Add(w, e, afloat{}) },
		func() { shield.Add(w, e, gauge{}) },
		func() { shield.Get(w, e).Most++ },
		func() { *clock.Get(w)++ },
		func() { w.Spawn(statue) },
	} {
		if change(); seen[w.Hash()] {
			t.Errorf("change %d left the hash as it had been", i)
		}
		seen[w.Hash()] = true
	}
	before := w.Hash()
	*(*byte)(unsafe.Add(unsafe.Pointer(odd.Get(w, e)), 1)) = 0xff
	if w.Hash() != before {
		t.Error("padding changed the hash")
	}
}

func TestOnlyPlainValuesCanBeDeclared(t *testing.T) {
	for want, declare := range map[string]func(){
		"string":  func() { ecs.NewComponent[struct{ Name string }]() },
		"float64": func() { ecs.NewSparse[[2]float64]() },
		"*int":    func() { ecs.NewResource[*int]() },
	} {
		func() {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, "holds a "+want) {
					t.Errorf("declaring a %s: %q", want, message)
				}
			}()
			declare()
		}()
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	w := ecs.NewWorld()
	for range 100 {
		w.Spawn(mover)
	}
	schedule := ecs.Schedule[*ecs.World]{move, func(w *ecs.World) {
		for e := range moving.Each(w) {
			w.Destroy(e)
			shield.Add(w, w.Spawn(mover), gauge{})
			pinged.Publish(w, 1)
		}
	}}
	var snapshot ecs.Snapshot
	tick := func() {
		schedule.Run(w, w)
		w.Save(&snapshot)
		w.Spawn(statue)
		w.Restore(&snapshot)
		w.Hash()
	}
	tick()
	tick()
	if allocations := alloctest.Count(20, tick); allocations != 0 {
		t.Errorf("%v allocations a tick", allocations)
	}
}

func TestAWorldFillsItsReservedRoomWithoutAllocatingAndHashesAsIfItHadNone(t *testing.T) {
	const crowd = 500
	fill := func(w *ecs.World) {
		for range crowd {
			shield.Add(w, w.Spawn(mover), gauge{1, 2})
		}
		pinged.Publish(w, 1)
	}
	plain, roomy := ecs.NewWorld(), ecs.NewWorld()
	fill(plain)
	allocations := alloctest.First(func() func() {
		var snapshot ecs.Snapshot
		roomy = ecs.NewWorld()
		roomy.ReserveRows(statue, crowd) // which never come
		roomy.ReserveRows(mover, crowd)
		roomy.Reserve(crowd)
		roomy.Outfit(&snapshot)
		return func() {
			fill(roomy)
			roomy.Save(&snapshot)
			roomy.Restore(&snapshot)
		}
	})
	if allocations > 0 || roomy.Hash() != plain.Hash() {
		t.Errorf("%d allocations; hash %x, and %x with nothing reserved", allocations, roomy.Hash(), plain.Hash())
	}
}
