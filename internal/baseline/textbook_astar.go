package baseline

import (
	"container/heap"
	"math"
	"slices"
)

// Grid is a map of open and closed cells, row by row.
type Grid struct {
	W, H int
	Open []bool
}

// At reports whether a cell is open.
func (m *Grid) At(x, y int) bool { return x >= 0 && y >= 0 && x < m.W && y < m.H && m.Open[y*m.W+x] }

var dirs = [8][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

func abs(a int) int {
	if a < 0 {
		return -a
	}
	return a
}
func octile(dx, dy int) float64 {
	dx, dy = abs(dx), abs(dy)
	return float64(max(dx, dy)) + (math.Sqrt2-1)*float64(min(dx, dy))
}

type item struct {
	f, g float64
	i    int32
}
type pq []item

func (q pq) Len() int           { return len(q) }
func (q pq) Less(a, b int) bool { return q[a].f < q[b].f || q[a].f == q[b].f && q[a].g > q[b].g }
func (q pq) Swap(a, b int)      { q[a], q[b] = q[b], q[a] }
func (q *pq) Push(x any)        { *q = append(*q, x.(item)) }
func (q *pq) Pop() any          { o := *q; x := o[len(o)-1]; *q = o[:len(o)-1]; return x }

// Textbook is the stated baseline. Four selects 4-way moves and Manhattan distance.
type Textbook struct {
	m            *Grid
	Four         bool
	g            []float64
	parent       []int32
	seen, closed []uint32
	gen          uint32
	q            pq
}

// NewTextbook allocates a search of the grid.
func NewTextbook(m *Grid, four bool) *Textbook {
	n := m.W * m.H
	return &Textbook{m: m, Four: four, g: make([]float64, n), parent: make([]int32, n), seen: make([]uint32, n), closed: make([]uint32, n)}
}

// Find returns the cells of a cheapest path, or nil.
func (t *Textbook) Find(sx, sy, gx, gy int) []int32 {
	m, ds := t.m, dirs[:]
	if t.Four {
		ds = ds[:4]
	}
	t.gen++
	s, goal := int32(sy*m.W+sx), int32(gy*m.W+gx)
	t.g[s], t.parent[s], t.seen[s] = 0, -1, t.gen
	t.q = t.q[:0]
	heap.Push(&t.q, item{0, 0, s})
	for len(t.q) > 0 {
		c := heap.Pop(&t.q).(item)
		if t.closed[c.i] == t.gen {
			continue
		}
		t.closed[c.i] = t.gen
		if c.i == goal {
			var p []int32
			for i := goal; i >= 0; i = t.parent[i] {
				p = append(p, i)
			}
			slices.Reverse(p)
			return p
		}
		x, y := int(c.i)%m.W, int(c.i)/m.W
		for k, d := range ds {
			nx, ny, g := x+d[0], y+d[1], c.g+1
			if !m.At(nx, ny) {
				continue
			}
			if k >= 4 {
				if !m.At(nx, y) || !m.At(x, ny) {
					continue
				}
				g = c.g + math.Sqrt2
			}
			n := int32(ny*m.W + nx)
			if t.closed[n] == t.gen || t.seen[n] == t.gen && t.g[n] <= g {
				continue
			}
			t.g[n], t.parent[n], t.seen[n] = g, c.i, t.gen
			h := float64(abs(nx-gx) + abs(ny-gy))
			if !t.Four {
				h = octile(nx-gx, ny-gy)
			}
			heap.Push(&t.q, item{g + h, g, n})
		}
	}
	return nil
}
