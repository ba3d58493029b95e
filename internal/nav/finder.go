package nav

import "slices"

// Finder is A* with its working memory, which it keeps between searches. The
// zero value is ready, and no search depends on an earlier one.
type Finder struct {
	visits   []visit // by cell
	search   uint32  // stamps the visits of the current search
	frontier Heap[Point]
	path     []Point
}

type visit struct {
	cost   int
	search uint32
	move   uint8 // the one that led here
	closed bool
}

// Path returns a cheapest way, both ends included, or nil if there is none.
// The start may be a closed cell, so that whatever a door shut on can leave.
// The result is overwritten by the next search.
func (f *Finder) Path(g *Grid, from, to Point) []Point {
	if !g.inside(from) || !g.Open(to) || !f.explore(g, from, to, true) {
		return nil
	}
	f.path = append(f.path[:0], to)
	for at := to; at != from; {
		m := moves[f.visits[g.index(at)].move]
		at = Point{at.X - m.X, at.Y - m.Y}
		f.path = append(f.path, at)
	}
	slices.Reverse(f.path)
	return f.path
}

// explore visits cells in order of cost until it reaches the goal or, with no
// goal, has visited all that it can.
func (f *Finder) explore(g *Grid, from, goal Point, hasGoal bool) bool {
	if f.search++; len(f.visits) != len(g.open) || f.search == 0 {
		f.visits, f.search = make([]visit, len(g.open)), 1
	}
	f.visits[g.index(from)] = visit{search: f.search}
	f.frontier.Clear()
	f.frontier.Push(from, 0)
	for f.frontier.Len() > 0 {
		at, _ := f.frontier.Pop()
		if hasGoal && at == goal {
			return true
		}
		here := &f.visits[g.index(at)]
		if here.closed {
			continue
		}
		here.closed = true
		for i, m := range moves {
			next, ok := g.step(at, m)
			if !ok {
				continue
			}
			cost, there := here.cost+m.cost, &f.visits[g.index(next)]
			if there.search == f.search && there.cost <= cost {
				continue
			}
			*there = visit{cost: cost, search: f.search, move: uint8(i)}
			if hasGoal {
				cost += Octile(next, goal)
			}
			f.frontier.Push(next, cost)
		}
	}
	return false
}
