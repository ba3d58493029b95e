package camera

import "math"

// lookAheadEase is how many times more slowly than the view itself the lead
// swings round, so that a quick turn and back does not throw the picture about.
const lookAheadEase = 3

// roomMargin divides the anchor, to give how near the screen's edge a subject in a room may come.
const roomMargin = 8

// axis is a camera in one dimension.
//
// Rounding the view and the subject separately would make a subject that the
// view keeps pace with flicker between two screen pixels. So while the view
// moves with its subject, it is placed a whole number of pixels from the
// subject's own rounded position.
type axis struct {
	anchor, lookAhead, slack, ease float64
	screen                         float64
	least, most                    int     // the corner's range
	nearest, farthest              float64 // the subject's range on the screen

	span              float64 // of the subject
	room              [2]int  // the ends of the subject's room; equal for none
	lead              float64 // the part of lookAhead now in force
	exact             float64 // where the corner would be, were pixels divisible
	subject, previous float64 // the subject after this tick and the one before
	at, was           int     // the corner after this tick and the one before
}

func newAxis(style Style, index, screen, world int) axis {
	a := axis{anchor: style.Anchor[index], lookAhead: style.LookAhead[index], slack: style.Slack[index], ease: style.Ease}
	a.screen = float64(screen)
	// However fast it falls, the subject gets no more than halfway from its anchor to the screen's edge.
	leeway := a.slack + a.lookAhead
	a.nearest = math.Floor(min(a.anchor/2, a.anchor-leeway))
	a.farthest = math.Ceil(max((a.anchor+float64(screen))/2, a.anchor+leeway))
	if a.most = world - screen; a.most < 0 { // a map smaller than the screen is centred
		a.most /= 2
		a.least = a.most
	}
	return a
}

func (a *axis) jump(subject, facing float64) {
	a.lead = facing * a.lookAhead
	a.subject, a.previous = subject, subject
	a.exact = a.hold(a.frame(a.confine(subject + a.lead - a.anchor)))
	a.at = a.holdPixel(round(subject) - round(subject-a.exact))
	a.was = a.at
}

func (a *axis) follow(subject, facing float64) {
	a.previous, a.subject, a.was = a.subject, subject, a.at
	a.lead += (facing*a.lookAhead - a.lead) / (1 + a.ease*lookAheadEase)
	gap := subject + a.lead - a.anchor - a.exact
	gap -= max(-a.slack, min(a.slack, gap))
	before := a.exact
	a.exact = a.hold(a.frame(a.keepInSight(before + (a.confine(before+gap)-before)/(1+a.ease))))

	// The corner never steps against the way the view is going, nor moves while the view is still.
	next := a.holdPixel(round(subject) - round(subject-a.exact))
	switch {
	case a.confined():
		a.at = round(a.exact)
	case a.exact == float64(a.least) || a.exact == float64(a.most):
		a.at = int(a.exact)
	case a.exact > before:
		a.at = max(a.at, next)
	case a.exact < before:
		a.at = min(a.at, next)
	}
}

func (a *axis) corner(fraction float64, jolt int) int {
	// The corner takes its steps at the very moments the subject takes its own.
	if steps := round(a.subject) - round(a.previous); steps != 0 {
		now := round(a.previous + (a.subject-a.previous)*fraction)
		fraction = float64(now-round(a.previous)) / float64(steps)
	}
	return a.holdPixel(a.was + int(math.Round(float64(a.at-a.was)*fraction)) + jolt)
}

func (a *axis) confined() bool { return a.room[0] != a.room[1] }

// confine moves a corner until the view is within the room, or centred on one that is smaller than the screen.
func (a *axis) confine(corner float64) float64 {
	if !a.confined() {
		return corner
	}
	first, last := float64(a.room[0]), float64(a.room[1])-a.screen
	if first > last {
		return math.Round((first + last) / 2)
	}
	return max(first, min(last, corner))
}

// keepInSight moves the next corner so that the subject stays in its range. One that a room has let
// stray beyond it gets no further, and is eased back.
func (a *axis) keepInSight(corner float64) float64 {
	was := a.previous - a.exact
	nearest, farthest := min(a.nearest, was), max(a.farthest, was)
	if a.confined() {
		nearest, farthest = a.anchor/roomMargin, a.screen-a.anchor/roomMargin
	}
	return max(a.subject-farthest, min(a.subject-nearest, corner))
}

// frame moves a corner no more than it takes to show the subject's whole span.
func (a *axis) frame(corner float64) float64 {
	if a.span == 0 {
		return corner
	}
	return max(a.subject+a.span-a.screen, min(a.subject-a.span, corner))
}

func (a *axis) hold(corner float64) float64 {
	return max(float64(a.least), min(float64(a.most), corner))
}

func (a *axis) holdPixel(corner int) int { return max(a.least, min(a.most, corner)) }
