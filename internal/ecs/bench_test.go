package ecs_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/ecs"
)

// pair is the same crowd in our world and in the plain one.
type pair struct {
	world    *ecs.World
	entities []ecs.Entity
	plain    *baseline.Plain
	handles  []baseline.Ent
}

func (p *pair) spawn() {
	for i := range p.entities {
		e := p.world.Spawn(mover)
		position.Set(p.world, e, vector{1, 2})
		velocity.Set(p.world, e, vector{3, 4})
		health.Set(p.world, e, gauge{5, 6})
		p.entities[i] = e
	}
}

func (p *pair) create() {
	for i := range p.handles {
		p.handles[i] = p.plain.Create(baseline.Pos{X: 1, Y: 2}, baseline.Vel{X: 3, Y: 4}, baseline.HP{Cur: 5, Max: 6})
	}
}

func atEachSize(b *testing.B, measure func(*testing.B, *pair)) {
	for _, size := range []int{1_000, 10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			measure(b, &pair{ecs.NewWorld(), make([]ecs.Entity, size), &baseline.Plain{}, make([]baseline.Ent, size)})
		})
	}
}

func move(w *ecs.World) {
	for table := range moving.Tables(w) {
		positions := position.Column(table)
		velocities := velocity.Column(table)[:len(positions)]
		for i := range positions {
			positions[i].X += velocities[i].X
			positions[i].Y += velocities[i].Y
		}
	}
}

func BenchmarkQuery(b *testing.B) {
	atEachSize(b, func(b *testing.B, p *pair) {
		p.spawn()
		p.create()
		baseline.Ratio(b, func() { move(p.world) }, p.plain.Move)
	})
}

func BenchmarkCreateAndDestroy(b *testing.B) {
	atEachSize(b, func(b *testing.B, p *pair) {
		baseline.Ratio(b, func() {
			p.spawn()
			for _, e := range p.entities {
				p.world.Destroy(e)
			}
		}, func() {
			p.create()
			for _, e := range p.handles {
				p.plain.Destroy(e)
			}
		})
	})
}

func BenchmarkAddAndRemove(b *testing.B) {
	atEachSize(b, func(b *testing.B, p *pair) {
		p.spawn()
		p.create()
		baseline.Ratio(b, func() {
			for _, e := range p.entities {
				shield.Add(p.world, e, gauge{1, 2})
			}
			for _, e := range p.entities {
				shield.Remove(p.world, e)
			}
		}, func() {
			for _, e := range p.handles {
				p.plain.Add(e, baseline.HP{Cur: 1, Max: 2})
			}
			for _, e := range p.handles {
				p.plain.Remove(e)
			}
		})
	})
}

//go:noinline
func sumOurs(w *ecs.World, entities []ecs.Entity) (sum int64) {
	for _, e := range entities {
		sum += position.Get(w, e).X
	}
	return sum
}

//go:noinline
func sumPlain(w *baseline.Plain, handles []baseline.Ent) (sum float64) {
	for _, e := range handles {
		sum += w.Get(e).X
	}
	return sum
}

func BenchmarkRandomAccess(b *testing.B) {
	atEachSize(b, func(b *testing.B, p *pair) {
		p.spawn()
		p.create()
		rand.New(rand.NewPCG(1, 2)).Shuffle(len(p.entities), func(i, j int) {
			p.entities[i], p.entities[j] = p.entities[j], p.entities[i]
			p.handles[i], p.handles[j] = p.handles[j], p.handles[i]
		})
		baseline.Ratio(b, func() { sumOurs(p.world, p.entities) }, func() { sumPlain(p.plain, p.handles) })
	})
}
