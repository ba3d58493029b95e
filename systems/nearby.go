package systems

import (
	"iter"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// Nearby visits what a query matches, leaving out whatever is too far away to
// have touched the actor this tick. It reads only packed columns to decide, so
// a level full of coins costs little. The query must have no sparse keys.
func (a Actor) Nearby(query ecs.Query) iter.Seq[Actor] {
	return func(yield func(Actor) bool) { a.nearby(query, yield) }
}

func (a Actor) nearby(query ecs.Query, yield func(Actor) bool) {
	w, x := a.World, a.Position().X
	reach := w.widest + a.Travel().X.Abs()
	for table := range query.Tables(w.ECS) {
		previous, sizes := components.Previous.Column(table), components.Size.Column(table)
		for i, at := range components.Position.Column(table) {
			if (at.X - x).Abs() > reach+sizes[i].X+(at.X-previous[i].X).Abs() {
				continue
			}
			if e := table.Entities()[i]; w.ECS.Alive(e) && !yield(w.Actor(e)) {
				return
			}
		}
	}
}

// widestMeeting is the furthest apart, sideways, that two kinds' feet can be
// while they touch.
func (w *World) widestMeeting() fixed.Num {
	var most fixed.Num
	for _, row := range w.Stats.Rows() {
		most = max(most, row.Size.Vec().X)
		for _, box := range slices.Concat(row.Hitboxes, row.LowHitboxes) {
			most = max(most, box.Fixed().Min.X.Abs(), box.Fixed().Max.X.Abs())
		}
	}
	return 2 * most
}
