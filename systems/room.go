package systems

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
)

// Room for what comes during play, such as shots and loot. More fits too, at the cost of an allocation.
const (
	spareEntities = 128
	spareOfAKind  = 80
)

// makeRoom sets aside what an ordinary level will need, so that no tick has to.
func (w *World) makeRoom() {
	w.ECS.Reserve(w.ECS.Len() + spareEntities)
	for _, k := range w.kinds[1:] {
		w.ECS.ReserveRows(k.Components, spareOfAKind)
	}
	w.Grid.stamped, w.Grid.lifted = slices.Grow(w.Grid.stamped, spareOfAKind), slices.Grow(w.Grid.lifted, spareOfAKind)
	w.targets = slices.Grow(w.targets, spareOfAKind)
}

// ExpectCrowd sets aside room for a crowd to grow to some size, for all of it to be hit at once, and for what it drops.
func (w *World) ExpectCrowd(size int) {
	w.ECS.Reserve(w.ECS.Len() + size + size/2)
	for _, k := range w.kinds[1:] {
		if k.Components.Includes(components.Crowd) {
			w.ECS.ReserveRows(k.Components, size)
		} else if k.Components.Includes(components.Pickup) {
			w.ECS.ReserveRows(k.Components, size/3)
		}
	}
	components.Hit.Reserve(w.ECS, size)
	components.Hurt.Reserve(w.ECS, size)
	components.Died.Reserve(w.ECS, size)
	for _, moment := range [...]ecs.Event[components.Moment]{components.Dropped, components.PickedUp, components.Expired, components.Fired, components.Burst} {
		moment.Reserve(w.ECS, size/4)
	}
	w.broad.members = slices.Grow(w.broad.members, size)
}
