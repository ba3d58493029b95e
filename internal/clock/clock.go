// Package clock turns the uneven time between frames into whole ticks of the simulation.
package clock

import "time"

// TicksPerSecond is the simulation's fixed rate.
const TicksPerSecond = 60

// MaxCatchUp is the most time that one frame makes up for. Below ten frames a
// second the game slows down, and a stall is skipped instead of fast-forwarded.
const MaxCatchUp = 100 * time.Millisecond

// Clock carries the part of a tick that is left over between frames. The zero value is ready.
type Clock struct {
	// owed is scaled by TicksPerSecond, so that a tick is exactly one time.Second and nothing drifts.
	owed time.Duration
}

// Advance lets time pass and returns how many ticks are now due.
func (c *Clock) Advance(elapsed time.Duration) int {
	c.owed += min(max(elapsed, 0), MaxCatchUp) * TicksPerSecond
	due := c.owed / time.Second
	c.owed %= time.Second
	return int(due)
}

// Fraction is how far the present lies between the last tick and the next, from 0 to 1.
func (c *Clock) Fraction() float64 { return c.owed.Seconds() }
