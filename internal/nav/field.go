package nav

// Field is the cost from every cell to one, as the grid stood when it was made.
type Field struct {
	grid  *Grid
	costs []int // by cell, plus one: zero is out of reach
}

// NewField measures the whole grid from a cell.
func NewField(g *Grid, goal Point) Field {
	f := Field{g, make([]int, len(g.open))}
	if !g.inside(goal) {
		return f
	}
	var frontier Heap[Point]
	f.costs[g.index(goal)] = 1
	frontier.Push(goal, 1)
	for frontier.Len() > 0 {
		at, cost := frontier.Pop()
		if cost > f.costs[g.index(at)] {
			continue
		}
		for _, m := range moves {
			next, ok := g.step(at, m)
			if !ok {
				continue
			}
			if known := &f.costs[g.index(next)]; *known == 0 || cost+m.cost < *known {
				*known = cost + m.cost
				frontier.Push(next, *known)
			}
		}
	}
	return f
}

// Cost returns the cost from a cell, and whether there is any way from it.
func (f Field) Cost(from Point) (cost int, reachable bool) {
	if f.costs == nil || !f.grid.inside(from) {
		return 0, false
	}
	known := f.costs[f.grid.index(from)]
	return max(known-1, 0), known > 0
}
