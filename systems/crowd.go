package systems

import (
	"iter"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

var (
	crowd   = ecs.NewQuery(components.Crowd)
	singles = victims.Without(components.Crowd)
)

// broadPhase files a crowd by cell, so that an attack tries only those near it.
type broadPhase struct {
	firsts  []int32 // by cell: a place in members plus one, or zero
	members []member
	bulk    fixed.Box // round any member's hitboxes, from its feet
}

type member struct {
	entity ecs.Entity
	x, y   int16 // its feet, in pixels
	next   int32 // in the same cell, counted as firsts are
}

// Muster files the crowd where it now stands. A world that has one runs this
// on every tick, after the crowd has moved and before anything looks for victims.
func Muster(w *World) {
	b, width, height := &w.broad, w.Level.Width, w.Level.Height
	if b.firsts == nil {
		b.firsts, b.bulk = make([]int32, width*height), w.crowdBulk()
	}
	clear(b.firsts)
	firsts, members := b.firsts, b.members[:0]
	for table := range crowd.Tables(w.ECS) {
		entities := table.Entities()
		for i, feet := range components.Position.Column(table) {
			if x, y := cellOf(feet.X), cellOf(feet.Y); uint(x) < uint(width) && uint(y) < uint(height) {
				first := &firsts[y*width+x]
				members = append(members, member{entities[i], int16(feet.X.Floor()), int16(feet.Y.Floor()), *first})
				*first = int32(len(members))
			}
		}
	}
	b.members = members
}

func (w *World) crowdBulk() (bulk fixed.Box) {
	for _, k := range w.kinds {
		if !k.Components.Includes(components.Crowd) {
			continue
		}
		cover := func(box fixed.Box) {
			half := max(bulk.Max.X, box.Min.X.Abs(), box.Max.X.Abs())
			bulk = fixed.Box{Min: fixed.Vec{X: -half, Y: min(bulk.Min.Y, box.Min.Y)}, Max: fixed.Vec{X: half, Y: max(bulk.Max.Y, box.Max.Y)}}
		}
		cover(fixed.Standing(fixed.Vec{}, k.stats.Size.Vec()))
		for _, box := range k.stats.Hitboxes {
			cover(box.Fixed())
		}
	}
	return bulk
}

// CrowdSize is how many were last mustered.
func (w *World) CrowdSize() int { return len(w.broad.members) }

// CrowdIn visits the living members of the crowd that may overlap an area.
func (w *World) CrowdIn(area fixed.Box) iter.Seq[Actor] {
	return func(yield func(Actor) bool) { w.crowdIn(area, yield) }
}

func (w *World) crowdIn(area fixed.Box, yield func(Actor) bool) {
	b, width := &w.broad, w.Level.Width
	if len(b.members) == 0 {
		return
	}
	from, to := area.Min.Sub(b.bulk.Max), area.Max.Sub(b.bulk.Min) // where their feet can be
	left, top, right, bottom := from.X.Floor(), from.Y.Floor(), to.X.Floor(), to.Y.Floor()
	for y := max(0, cellOf(from.Y)); y <= min(w.Level.Height-1, cellOf(to.Y)); y++ {
		for x := max(0, cellOf(from.X)); x <= min(width-1, cellOf(to.X)); x++ {
			for next := b.firsts[y*width+x]; next != 0; {
				m := &b.members[next-1]
				next = m.next
				if uint(int(m.x)-left) <= uint(right-left) && uint(int(m.y)-top) <= uint(bottom-top) &&
					w.ECS.Alive(m.entity) && !components.Dead.Has(w.ECS, m.entity) && !yield(w.Actor(m.entity)) {
					return
				}
			}
		}
	}
}

// Victims visits what an attack on an area may hit: all that can be hurt, but of a crowd only those nearby.
func (w *World) Victims(area fixed.Box) iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for a := range w.Actors(singles) {
			if !yield(a) {
				return
			}
		}
		w.crowdIn(area, yield)
	}
}
