package play

import (
	"threeroads/components"
	"threeroads/internal/command"
)

// LingerTicks lets a fall or a triumph be seen before the results cover it.
const LingerTicks = 50

// ending is how far a run is with being over. It is zero again whenever play goes on.
type ending struct {
	settled  bool // the run has been stored
	lingered int  // ticks
	retry    retry
}

// linger takes each tick between the end of a run and its results.
func (p *Play) linger(commands command.Set) {
	if p.ending.lingered == 0 {
		p.settle()
		p.host.Sound(jingle(p.Run.Game.Result().Outcome))
	}
	if p.Run.Game.Result().Outcome == components.Lost && p.ending.retry.asked(commands) {
		switch {
		case p.Run.Game.World.Resumable():
			p.resume()
			return
		case p.Road.JumpRetries:
			p.Restart()
			return
		}
	}
	if p.ending.lingered++; p.ending.lingered >= LingerTicks {
		p.ShowResults()
	}
}

func jingle(outcome components.Outcome) string {
	if outcome == components.Won {
		return soundWon
	}
	return soundLost
}
