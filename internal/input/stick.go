package input

import "math"

// A stick engages further out than it lets go, so that it cannot chatter at the edge.
const (
	engageRadius  = 0.45
	releaseRadius = 0.35
	// A direction counts when this share of the stick's travel lies along it. The
	// engaging share is sin(25°), which makes the four straight sectors slightly the wider.
	engageShare  = 0.42
	releaseShare = 0.34
)

// stick is the position of a pad's left stick, each way from -1 to 1.
type stick struct{ x, y float64 }

// points reports whether the stick is pushed in a direction, given whether it was.
func (s stick) points(direction Control, was bool) bool {
	along := [...]float64{-s.x, s.x, -s.y, s.y}[direction-stickLeft]
	radius := math.Hypot(s.x, s.y)
	if was {
		return radius > releaseRadius && along > releaseShare*radius
	}
	return radius > engageRadius && along > engageShare*radius
}
