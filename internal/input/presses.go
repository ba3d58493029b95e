package input

import (
	"slices"
	"time"
)

// A held menu direction repeats after a delay.
const (
	repeatDelay    = 380 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
)

// maxWaiting bounds the presses kept over a stall.
const maxWaiting = 8

// presses gives menus one press a frame, in order, so that a slow frame loses none.
type presses struct {
	waiting   []Action
	repeating Action
	untilNext time.Duration
}

func (p *presses) press(actions Action) {
	if len(p.waiting) < maxWaiting {
		p.waiting = append(p.waiting, actions)
	}
	p.repeating, p.untilNext = actions&menuDirections, repeatDelay
}

func (p *presses) release(actions Action) { p.repeating &^= actions }

func (p *presses) next(elapsed time.Duration) Action {
	if len(p.waiting) > 0 {
		first := p.waiting[0]
		p.waiting = slices.Delete(p.waiting, 0, 1)
		return first
	}
	if p.untilNext -= elapsed; p.untilNext > 0 {
		return 0
	}
	p.untilNext = repeatInterval
	return p.repeating
}
