package nav

import (
	"slices"

	"threeroads/internal/fixed"
)

// The steps of cells that have no way to a goal.
const (
	walled    = -1
	unreached = 1 << 30
)

// Flow tells any number of walkers which way the nearest goal lies, for the price of one flood.
// Its walkers are points, which slide along whatever they meet.
type Flow struct {
	stride int     // the grid's width, with a closed cell at each end
	blank  []int32 // steps before a flood
	steps  []int32
	ways   []Way // worked out when first asked for
	queue  []int32
	goals  []Point
}

// Way is where to go from one cell. It is small, since a crowd looks up thousands in no order.
type Way struct {
	X, Y  int16 // a vector of length WayLength; zero at a goal, and where none can be reached
	Near  bool  // the cell is a goal, or beside one
	known bool
}

// WayLength is the length of a way's vector.
const WayLength = 1 << 12

// NewFlow returns a flow over the cells that are open, with no goal.
func NewFlow(width, height int, open func(Point) bool) *Flow {
	cells := (width + 2) * (height + 2)
	f := &Flow{stride: width + 2, blank: slices.Repeat([]int32{walled}, cells), ways: make([]Way, cells), queue: make([]int32, 0, cells)}
	for i := range width * height {
		if p := (Point{i % width, i / width}); open(p) {
			f.blank[f.index(p)] = unreached
		}
	}
	f.steps = slices.Clone(f.blank)
	return f
}

func (f *Flow) index(p Point) int { return (p.Y+1)*f.stride + p.X + 1 }

// Aim floods from some cells of the grid, unless they are the goals already.
func (f *Flow) Aim(goals []Point) {
	if slices.Equal(goals, f.goals) {
		return
	}
	f.goals = append(f.goals[:0], goals...)
	copy(f.steps, f.blank)
	clear(f.ways)
	steps, queue := f.steps, f.queue[:0]
	for _, goal := range goals {
		if i := f.index(goal); steps[i] == unreached {
			steps[i], queue = 0, append(queue, int32(i))
		}
	}
	for head := 0; head < len(queue); head++ {
		at := int(queue[head])
		for _, next := range [...]int{at - 1, at + 1, at - f.stride, at + f.stride} {
			if steps[next] == unreached {
				steps[next], queue = steps[at]+1, append(queue, int32(next))
			}
		}
	}
}

// Open reports whether a cell of the grid, or one just outside it, can be entered.
func (f *Flow) Open(p Point) bool { return f.steps[f.index(p)] != walled }

// Reaches reports whether a goal can be walked to from a cell of the grid.
func (f *Flow) Reaches(p Point) bool { return uint32(f.steps[f.index(p)]) < unreached }

// Way says where to go from a cell of the grid.
func (f *Flow) Way(p Point) *Way {
	way := &f.ways[(p.Y+1)*f.stride+p.X+1]
	if !way.known {
		f.find(p)
	}
	return way
}

func (f *Flow) find(p Point) {
	i := f.index(p)
	x, y := f.downhill(i, 1), f.downhill(i, f.stride)
	// Where both axes lead to a goal, a straight line to it keeps a crowd from forming a cross.
	for _, goal := range f.goals {
		if across, down := (goal.X-p.X)*x, (goal.Y-p.Y)*y; across > 0 && down > 0 && across+down == int(f.steps[i]) {
			x, y = x*across, y*down
			break
		}
	}
	unit := fixed.V(x, y).WithLen(WayLength)
	f.ways[i] = Way{int16(unit.X), int16(unit.Y), uint32(f.steps[i]) <= 1, true}
}

// downhill is the direction along one axis in which the steps fall: -1, 0 or 1.
func (f *Flow) downhill(i, stride int) int {
	switch here := uint32(f.steps[i]); { // unsigned, a wall is the highest of all
	case uint32(f.steps[i-stride]) < here:
		return -1
	case uint32(f.steps[i+stride]) < here:
		return 1
	}
	return 0
}
