package tower

import (
	"errors"
	"image"
	"slices"

	"threeroads/internal/rng"
)

// purpose is what a room is for, which narrows the templates that it may use.
type purpose string

const (
	entrance  purpose = "entrance"
	stairhead purpose = "stairs"
	hall      purpose = "hall"
	gauntlet  purpose = "traps"
	refuge    purpose = "refuge"
	arena     purpose = "arena"
	vault     purpose = "vault"
	secret    purpose = "secret"
)

var purposes = []purpose{entrance, stairhead, hall, gauntlet, refuge, arena, vault, secret}

var (
	north, south = image.Pt(0, -1), image.Pt(0, 1)
	west, east   = image.Pt(-1, 0), image.Pt(1, 0)
	sides        = []image.Point{north, east, south, west}
)

// room is one slot of the floor's grid.
type room struct {
	slot    image.Point
	purpose purpose
	way     *link // from the entrance's side; nil in the entrance
	links   []*link
	depth   int   // rooms from the entrance
	zone    int   // locks between it and the entrance, on the way to the stairs
	opens   *link // what its key or plate is for

	*template
	mirrored bool
	area     image.Rectangle // in cells
	lights   []image.Point
}

// link is a corridor, two cells wide.
type link struct {
	from, to *room
	barrier  string          // the class of what bars it, if anything does
	passage  image.Rectangle // the cells between the two rooms' areas
}

// layout is a floor as a graph: a tree of rooms, and some loops.
type layout struct {
	size  image.Point
	rooms []*room // each after the one that leads to it
	links []*link
}

// layoutTries is far more than any shipped tier needs.
const layoutTries = 10_000

func planLayout(random *rng.Stream, t *tier) (*layout, error) {
	for range layoutTries {
		l := growTree(random, image.Pt(t.Columns, t.Rows))
		if l.seal(random, t) && l.hideKeys(random) && l.addLoops(random, t.Loops) {
			l.assignPurposes(random, t)
			return l, nil
		}
	}
	return nil, errors.New("its tier has too few rooms for its locks")
}

// growTree fills the grid, mostly going on from the newest room so that the
// ways are long.
func growTree(random *rng.Stream, size image.Point) *layout {
	first := &room{slot: image.Pt(random.Below(size.X), random.Below(size.Y)), purpose: entrance}
	l := &layout{size: size, rooms: []*room{first}}
	for len(l.rooms) < size.X*size.Y {
		from := l.rooms[len(l.rooms)-1]
		if random.Below(4) == 0 {
			from = pick(random, l.rooms)
		}
		if slot := from.slot.Add(pick(random, sides)); slot.In(image.Rectangle{Max: size}) && l.roomAt(slot) == nil {
			added := &room{slot: slot, purpose: hall, depth: from.depth + 1}
			added.way, l.rooms = l.join(from, added), append(l.rooms, added)
		}
	}
	return l
}

func (l *layout) roomAt(slot image.Point) *room {
	for _, r := range l.rooms {
		if r.slot == slot {
			return r
		}
	}
	return nil
}

func (l *layout) join(from, to *room) *link {
	joined := &link{from: from, to: to}
	l.links, from.links, to.links = append(l.links, joined), append(from.links, joined), append(to.links, joined)
	return joined
}

func (r *room) leadsTo(side image.Point) bool {
	return slices.ContainsFunc(r.links, func(l *link) bool { return l.from.slot == r.slot.Add(side) || l.to.slot == r.slot.Add(side) })
}

func (l *layout) where(wanted func(*room) bool) []*room {
	return slices.DeleteFunc(slices.Clone(l.rooms), func(r *room) bool { return !wanted(r) })
}

// addLoops joins neighbours that no lock parts, and reports whether there were any.
func (l *layout) addLoops(random *rng.Stream, most int) bool {
	open := l.where(func(r *room) bool { return r.purpose == hall || r.purpose == entrance })
	shuffle(random, open)
	added := 0
	for _, r := range open {
		for _, side := range [...]image.Point{east, south} {
			if next := l.roomAt(r.slot.Add(side)); added < most && slices.Contains(open, next) && next.zone == r.zone && !r.leadsTo(side) {
				l.join(r, next)
				added++
			}
		}
	}
	return added > 0
}

// assignPurposes turns some halls into an arena round a key, a refuge and rooms of traps.
func (l *layout) assignPurposes(random *rng.Stream, t *tier) {
	turn := func(to purpose, wanted func(*room) bool) {
		if halls := l.where(func(r *room) bool { return r.purpose == hall && wanted(r) }); len(halls) > 0 {
			pick(random, halls).purpose = to
		}
	}
	if t.Arena {
		turn(arena, func(r *room) bool { return r.opens != nil })
	}
	turn(refuge, func(r *room) bool { return r.opens == nil })
	for range t.TrapRooms {
		turn(gauntlet, func(*room) bool { return true })
	}
}
