package tower

import (
	"cmp"
	"slices"

	"threeroads/internal/grid"
	"threeroads/internal/rng"
)

// The classes of what bars a corridor.
const (
	lockedDoor  = "door_locked"
	greatDoor   = "door_great"
	shutter     = "door_shutter"
	crackedWall = "false_wall"
)

// seal puts the stairs in the deepest dead end, a secret and a vault in others,
// and locks on the way to the stairs. It reports whether there was room.
func (l *layout) seal(random *rng.Stream, t *tier) bool {
	ends := l.where(func(r *room) bool { return r.purpose == hall && len(r.links) == 1 })
	slices.SortStableFunc(ends, func(a, b *room) int { return cmp.Compare(b.depth, a.depth) })
	// The stairs go up through the north wall.
	if len(ends) < 2 || ends[0].leadsTo(north) || t.Vault && len(ends) < 3 {
		return false
	}
	top, others := ends[0], ends[1:]
	top.purpose, top.way.barrier = stairhead, lockedDoor
	shuffle(random, others)
	others[0].purpose, others[0].way.barrier = secret, crackedWall
	if t.Vault {
		others[1].purpose, others[1].way.barrier = vault, lockedDoor
	}
	if t.GreatDoor {
		top.way.barrier = greatDoor
	}

	var way []*link
	for r := top.way.from; r.way != nil; r = r.way.from {
		way = append(way, r.way)
	}
	if len(way) < t.Locks {
		return false
	}
	shuffle(random, way)
	for _, barred := range way[:t.Locks-1] {
		barred.barrier = pick(random, []string{lockedDoor, shutter})
	}
	for _, r := range l.rooms[1:] {
		if r.zone = r.way.from.zone; r.purpose == hall && r.way.barrier != "" {
			r.zone++
		}
	}
	return true
}

// hideKeys puts what opens each lock in the zone before that lock, as far from
// it as may be. No zone then has more locks than keys, so no order of using them
// can strand the hero. It reports whether there were rooms enough.
func (l *layout) hideKeys(random *rng.Stream) bool {
	for _, locked := range l.links {
		if locked.barrier == "" || locked.barrier == crackedWall {
			continue
		}
		places := l.where(func(r *room) bool {
			return r.purpose == hall && r.zone == locked.from.zone && r.opens == nil && r != locked.from
		})
		if len(places) == 0 {
			return false
		}
		shuffle(random, places)
		distance := func(r *room) int { return grid.Steps(r.slot, locked.from.slot) }
		slices.MaxFunc(places, func(a, b *room) int { return cmp.Compare(distance(a), distance(b)) }).opens = locked
	}
	return true
}
