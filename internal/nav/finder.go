package nav

import "slices"

const (
	costBits = 37 // 16 million diagonal steps
	none     = 1 << costBits
)

// Finder is A* over jump points, with its working memory, which it keeps between
// searches. The zero value is ready, and no search depends on an earlier one.
//
// Of all the cheapest ways it considers only those that go diagonally first and
// then straight, and that turn only where a wall ends. So it queues just those
// turns, and crosses the cells between them a word of bits at a time (jump.go).
type Finder struct {
	grid     *Grid
	goal     Point
	goalBits [headings]int

	nodes    []node
	current  int32 // the node being expanded
	bound    int   // nothing in the frontier has a lower estimate
	best     int   // the least cost found to the goal, or none
	last     int32 // the node at the goal with that cost
	frontier frontier
	// cheapest holds, by cell, floor plus the least cost found. Each search lowers
	// floor by more than any cost, so what earlier ones left is always dearer.
	cheapest []int
	floor    int
	path     []Point
}

// node is a cell that the search has reached and will go on from.
type node struct {
	cost    int
	x, y    int32
	parent  int32
	next    int32 // in its bucket of the frontier
	heading heading
	kind    kind
}

func (n *node) at() Point { return Point{int(n.x), int(n.y)} }

type kind uint8

const (
	turn   kind = iota // reached along its heading
	paused             // part of the way along the diagonal to the right of its heading
)

// Path returns a cheapest way, both ends included, or nil if there is none.
// The start may be a closed cell, so that whatever a door shut on can leave.
// The result is overwritten by the next search.
func (f *Finder) Path(g *Grid, from, to Point) []Point {
	if !g.inside(from) || !g.Open(to) {
		return nil
	}
	f.begin(g, from, to)
	if f.beeline(from) {
		return f.trace()
	}
	for h := range heading(headings) {
		f.straight(from, 0, h)
		f.pause(from, 0, h)
	}
	for {
		if f.current, f.bound = f.frontier.pop(f.nodes); f.current == 0 || f.best <= f.bound {
			break
		}
		n := &f.nodes[f.current]
		switch at := n.at(); {
		case n.kind == paused:
			f.diagonal(at, n.cost, n.heading)
		case f.floor+n.cost == f.cheapest[g.index(at)]:
			f.expand(at, n.cost, n.heading)
		}
	}
	if f.best == none {
		return nil
	}
	return f.trace()
}

func (f *Finder) begin(g *Grid, from, to Point) {
	if len(f.cheapest) < len(g.open) || f.floor < -1<<62 {
		f.cheapest, f.floor = make([]int, len(g.open)), 0
	}
	f.floor -= 1 << costBits
	f.grid, f.goal, f.current, f.bound = g, to, 0, Octile(from, to)
	for h := range f.goalBits {
		f.goalBits[h] = g.lanes.views[h].bit(to)
	}
	f.nodes = append(f.nodes[:0], node{x: int32(from.X), y: int32(from.Y)})
	f.cheapest[g.index(from)] = f.floor
	f.frontier.clear(f.bound)
	f.best, f.last = none, 0
}

// improve records the cost of a cell, and reports whether it is the least yet.
func (f *Finder) improve(at Point, cost int) bool {
	known := &f.cheapest[f.grid.index(at)]
	if *known <= f.floor+cost {
		return false
	}
	*known = f.floor + cost
	return true
}

// queue adds a node, unless it cannot lead to a cheaper way than the best so far.
func (f *Finder) queue(at Point, cost, estimate int, h heading, k kind) {
	if estimate >= f.best {
		return
	}
	var next int32
	if estimate == cost { // it is the goal
		f.best, f.last = cost, int32(len(f.nodes))
	} else {
		next = f.frontier.push(int32(len(f.nodes)), estimate)
	}
	f.nodes = append(f.nodes, node{cost, int32(at.X), int32(at.Y), f.current, next, h, k})
}

// trace lists the cells from the start to the goal.
func (f *Finder) trace() []Point {
	length := 1
	for n := &f.nodes[f.last]; n.cost > 0; n = &f.nodes[n.parent] {
		parent := &f.nodes[n.parent]
		length += int(max(n.x-parent.x, parent.x-n.x, n.y-parent.y, parent.y-n.y))
	}
	path := slices.Grow(f.path[:0], length)[:length]
	f.path, path[0] = path, f.nodes[0].at()
	for n := &f.nodes[f.last]; n.cost > 0; n = &f.nodes[n.parent] {
		at, from := n.at(), f.nodes[n.parent].at()
		dx, dy := max(at.X-from.X, from.X-at.X), max(at.Y-from.Y, from.Y-at.Y)
		// Backwards, the straight part of a jump comes before the diagonal.
		for back := ahead[n.heading%headings]; dx != dy; dx, dy = dx-back.X*back.X, dy-back.Y*back.Y {
			length--
			path[length], at = at, Point{at.X - back.X, at.Y - back.Y}
		}
		for back := (Point{min(max(at.X-from.X, -1), 1), min(max(at.Y-from.Y, -1), 1)}); dx > 0; dx-- {
			length--
			path[length], at = at, Point{at.X - back.X, at.Y - back.Y}
		}
	}
	return path
}
