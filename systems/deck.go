package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

var (
	decks  = ecs.NewQuery(components.Deck)
	riders = ecs.NewQuery(components.Rider)
)

// Ride moves each rider with its deck, as far as walls allow. A deck holds
// only from above, so it leaves behind what it would crush.
func Ride(w *World) {
	for a := range w.Actors(riders) {
		rider := components.Rider.Get(w.ECS, a.Entity)
		if !w.ECS.Alive(rider.On) {
			continue
		}
		deck := w.Actor(rider.On)
		travel := deck.Travel()
		if a.Velocity().X == 0 {
			// A whole number of pixels apart, the two are drawn without a tremor between them.
			apart := a.Position().X + travel.X - deck.Position().X
			travel.X += fixed.Int(apart.Round()) - apart
		}
		a.Shift(travel)
	}
}

// alight finds the deck, if any, that cuts short a move that a rider has just
// made from a height, and returns how far back up that puts it. With a probe,
// resting on a deck counts as well.
func (a Actor) alight(from, probe fixed.Num) (lift fixed.Num, landed bool) {
	rider := components.Rider.Get(a.World.ECS, a.Entity)
	if rider == nil {
		return 0, false
	}
	rider.On = ecs.Entity{}
	box := a.Box()
	for deck := range a.Nearby(decks) {
		top := deck.Box()
		if box.Max.X <= top.Min.X || top.Max.X <= box.Min.X || deck.Entity == rider.Through ||
			components.Deck.Get(a.World.ECS, deck.Entity).Gone {
			continue
		}
		// A rising deck may have come up past the feet within this tick.
		wasAbove, up := from <= top.Min.Y+max(0, -deck.Travel().Y), top.Min.Y-box.Max.Y
		if wasAbove && up < probe && (!landed || up < lift) && a.World.Grid.SweepY(box, up, StopsWalking) == up {
			rider.On, lift, landed = deck.Entity, up, true
		}
	}
	if landed || a.Grounded() || a.Rising() {
		rider.Through = ecs.Entity{}
	}
	return lift, landed
}

// DropThrough lets go of the ledge or deck that it stands on, and reports
// whether there was one with no firm ground beside it.
func (a Actor) DropThrough() bool {
	if !a.Grounded() || a.World.Grid.SweepY(a.Box(), hair, StopsWalking) != hair {
		return false
	}
	// What a box is already in does not stop it.
	a.Position().Y += hair
	a.Body().Grounded = false
	if rider := components.Rider.Get(a.World.ECS, a.Entity); rider != nil {
		*rider = components.RiderData{Through: rider.On}
	}
	return true
}
