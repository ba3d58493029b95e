package input

import "threeroads/internal/command"

// maxEdges bounds the presses and releases that wait for a tick, so that mashing cannot build up lag.
const maxEdges = 4

// latch hands one player's buttons to the simulation one change a tick. So a
// tap that begins and ends between two ticks is still seen, as is a release and re-press.
type latch struct {
	held  command.Command // now
	told  command.Command // what the last tick saw
	edges [commandBits]uint8
}

func (l *latch) hold(buttons command.Command) {
	for bit := range l.edges {
		if !(buttons ^ l.held).Has(1 << bit) {
			continue
		}
		if l.edges[bit]++; l.edges[bit] > maxEdges {
			l.edges[bit] -= 2 // a press and its release, which leaves the final state right
		}
	}
	l.held = buttons
}

func (l *latch) next() command.Command {
	for bit := range l.edges {
		if l.edges[bit] > 0 {
			l.edges[bit]--
			l.told ^= 1 << bit
		}
	}
	return l.told
}

// forget drops the changes that no tick has seen.
func (l *latch) forget() { *l = latch{held: l.held, told: l.held} }
