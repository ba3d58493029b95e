// Package timeline moves a game to any tick of a run, backwards or forwards, by
// restoring a snapshot and playing on from it. Its memory does not grow with the run.
package timeline

import (
	"threeroads/internal/command"
	"threeroads/internal/sim"
)

// Timeline is a game, and the commands that lead from its first tick to its last.
type Timeline struct {
	game     *sim.Game
	commands []command.Set
	now      int
	marks    marks // the first is always tick 0
	scout    scout
}

// New takes charge of a game that has not yet been stepped.
func New(game *sim.Game, commands []command.Set) *Timeline {
	t := &Timeline{game: game, commands: commands}
	t.marks.keep(game, 0)
	return t
}

// Now is how many ticks have been played.
func (t *Timeline) Now() int { return t.now }

// End is how many ticks there are.
func (t *Timeline) End() int { return len(t.commands) }

// Step plays the next tick, and reports whether there was one.
func (t *Timeline) Step() bool {
	if t.now == t.End() {
		return false
	}
	t.game.Step(t.commands[t.now])
	if t.now++; t.now%markEvery == 0 {
		t.marks.keep(t.game, t.now)
	}
	return true
}

// Seek heads for a tick, or the nearer end if it lies outside the run, and reports
// whether it has arrived. It stops once it has spent some [sim.Game.Effort], so a long way can be spread over frames.
func (t *Timeline) Seek(tick, effort int) (arrived bool) {
	tick = min(max(tick, 0), t.End())
	from := t.marks.before(tick)
	if ahead := t.scout.marks.before(tick); ahead != nil && ahead.tick > from.tick {
		from = ahead
	}
	if tick < t.now || from.tick > t.now {
		t.game.Restore(&from.state)
		t.now = from.tick
	}
	for ; effort > 0 && t.now < tick; effort -= t.game.Effort() {
		t.Step()
	}
	return t.now == tick
}
