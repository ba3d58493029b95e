package timeline

import "threeroads/internal/sim"

// milestones is how many evenly spaced marks a scout leaves, at most.
const milestones = 32

// scout is a second game, which plays the run through once ahead of the one that is shown.
type scout struct {
	game  *sim.Game // nil until it sets out, and again once it has arrived
	now   int
	marks marks
}

// Scout spends some [sim.Game.Effort] on playing ahead, out of sight, so that a later Seek has not far to go.
func (t *Timeline) Scout(effort int) {
	s, every := &t.scout, max(markEvery, t.End()/milestones+1)
	last := t.End() - t.End()%every
	if s.game == nil && s.now < last {
		s.game, _ = sim.New(t.game.Setup) // the same setup has already made one game
	}
	for ; effort > 0 && s.now < last; effort -= s.game.Effort() {
		s.game.Step(t.commands[s.now])
		if s.now++; s.now%every == 0 {
			s.marks.keep(s.game, s.now)
		}
	}
	if s.now == last {
		s.game = nil
	}
}
