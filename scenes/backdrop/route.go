package backdrop

import (
	"errors"
	"image"
	"math"
)

// route is a loop of stops, each a tick and the x and y reached by then. It
// starts again at its last stop's tick. A route of one stop stands still.
type route [][3]float64

func (r route) check() error {
	if len(r) == 0 || r[0][0] != 0 {
		return errors.New("a route starts at tick 0")
	}
	for i, stop := range r[1:] {
		if stop[0] <= r[i][0] {
			return errors.New("a route's ticks must rise")
		}
	}
	return nil
}

// at returns the place at a time in ticks, and how far right the current leg
// goes. With ease, each leg starts and ends gently.
func (r route) at(time float64, ease bool) (place image.Point, heading float64) {
	if len(r) == 1 {
		return image.Pt(int(r[0][1]), int(r[0][2])), 0
	}
	time = math.Mod(time, r[len(r)-1][0])
	for r[1][0] <= time {
		r = r[1:]
	}
	from, to := r[0], r[1]
	share := (time - from[0]) / (to[0] - from[0])
	if ease {
		share = share * share * (3 - 2*share)
	}
	along := func(axis int) int { return int(math.Round(from[axis] + (to[axis]-from[axis])*share)) }
	return image.Pt(along(1), along(2)), to[1] - from[1]
}
