package nav

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// heading is east, south, west or north: each is a right turn from the last.
type heading uint8

const headings = 4

var ahead = [headings]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (h heading) right() heading { return (h + 1) % headings }
func (h heading) left() heading  { return (h + headings - 1) % headings }

// diagonal is the step between a heading and the one to its right.
func (h heading) diagonal() Point {
	step := ahead[h%headings]
	return Point{step.X - step.Y, step.Y + step.X}
}

// lanes holds the grid as rows of bits four times over, each turned so that one
// heading runs up the bits. One load then looks 56 cells ahead, whichever way.
// A closed border ends every row.
type lanes struct {
	views [headings]view
	open  bitRow
	// stops marks closed cells, and turns: cells just past the end of a wall on either hand.
	stops bitRow
}

// view places one heading's copy. The cell ahead is the next bit.
type view struct {
	origin, perX, perY int
	right              int // from a bit to that of the cell on its right
}

func (v *view) bit(p Point) int { return v.origin + p.X*v.perX + p.Y*v.perY }

const (
	border = 2  // cells: setting one reads its neighbours' neighbours
	margin = 64 // bits before the first view and after the last, where a load may stray
)

func newLanes(width, height int) lanes {
	across, down := width+2*border, height+2*border
	var l lanes
	for h, forward := range ahead {
		row, right := max(across*forward.X*forward.X, down*forward.Y*forward.Y), ahead[heading(h).right()]
		v := view{perX: forward.X + right.X*row, perY: forward.Y + right.Y*row, right: row}
		v.origin = margin + h*across*down + border*(row+1) - min(0, v.perX*(width-1)) - min(0, v.perY*(height-1))
		l.views[h] = v
	}
	size := (headings*across*down+2*margin)/8 + 1
	l.open, l.stops = make(bitRow, size), make(bitRow, size)
	for i := range l.stops {
		l.stops[i] = 0xff
	}
	return l
}

func (l *lanes) set(p Point, open bool) {
	for h := range l.views {
		v := &l.views[h]
		at := v.bit(p)
		l.open.set(at, open)
		for _, near := range [...]int{at, at - v.right, at - v.right + 1, at + v.right, at + v.right + 1} {
			l.stops.set(near, !l.open.has(near) || l.opensAt(near+v.right) || l.opensAt(near-v.right))
		}
	}
}

// fill opens cells in lanes that are all closed, and works out the stops eight at a time.
func (l *lanes) fill(width, height int, open []bool) {
	for _, v := range l.views {
		for y := range height {
			bit := v.bit(Point{0, y})
			for _, isOpen := range open[y*width:][:width] {
				if isOpen {
					l.open[bit>>3] |= 1 << (bit & 7)
				}
				bit += v.perX
			}
		}
		first := v.origin + min(0, v.perX*(width-1)) + min(0, v.perY*(height-1))
		last := v.origin + max(0, v.perX*(width-1)) + max(0, v.perY*(height-1))
		opens := func(bit int) uint64 { return l.open.from(bit) &^ l.open.from(bit-1) }
		for bit := first &^ 7; bit <= last; bit += 8 {
			l.stops[bit>>3] = ^l.open[bit>>3] | byte(opens(bit+v.right)|opens(bit-v.right))
		}
	}
}

// opensAt reports whether a cell is open and the one behind it closed.
func (l *lanes) opensAt(bit int) bool { return l.open.from(bit-1)&0b11 == 0b10 }

// run counts the steps from a bit to the next stop.
func (l *lanes) run(bit int) int {
	for steps := 1; ; steps += bitsPerLoad {
		if word := l.stops.from(bit + steps); word != 0 {
			return steps + bits.TrailingZeros64(word)
		}
	}
}

type bitRow []byte

// bitsPerLoad is how many bits of a word are good wherever in a byte it starts.
const bitsPerLoad = 56

// from returns the bits from one onwards. The border keeps every load inside
// the row, and checking that again costs a tenth of a search.
func (r bitRow) from(bit int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(r)), bit>>3))[:]) >> (bit & 7)
}

func (r bitRow) has(bit int) bool { return r.from(bit)&1 != 0 }

func (r bitRow) set(bit int, on bool) {
	r[bit>>3] &^= 1 << (bit & 7)
	if on {
		r[bit>>3] |= 1 << (bit & 7)
	}
}
