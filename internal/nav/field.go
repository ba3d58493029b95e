package nav

// Field is the cost from every cell to one, as the grid stood when it was made.
type Field struct {
	grid   *Grid
	visits []visit
}

// NewField measures the whole grid from a cell.
func NewField(g *Grid, goal Point) Field {
	var finder Finder
	if g.inside(goal) {
		finder.explore(g, goal, Point{}, false)
	}
	return Field{g, finder.visits}
}

// Cost returns the cost from a cell, and whether there is any way from it.
func (f Field) Cost(from Point) (cost int, reachable bool) {
	if f.visits == nil || !f.grid.inside(from) {
		return 0, false
	}
	v := f.visits[f.grid.index(from)]
	return v.cost, v.closed
}
