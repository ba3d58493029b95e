package play

import (
	"threeroads/internal/board"
	"threeroads/internal/command"
)

// assisted adds to a tick's commands the orders of the assists that are on now, and marks a run that is slowed.
func (p *Play) assisted(commands command.Set) command.Set {
	commands[0] |= p.host.Planner.Orders()
	if p.host.Planner.Slowed() && !p.Run.Game.Over() {
		p.Run.Recorder.Slowed = true
	}
	return commands
}

// board is the one that the run is on, by how it has been played so far.
func (p *Play) board() board.Key {
	if p.Run.Game.Result().Ticks == 0 {
		return p.host.Planner.Board(p.Run.Game.Setup)
	}
	return board.Of(p.Run.Recorder.Replay())
}

// skip finishes the level. From then on the run earns no achievements, since many are for winning, and is no victory.
func (p *Play) skip() {
	p.Run.Feats = p.host.Feats.Follow(p.Run.Game.World, p.host.Store, false)
	p.Run.Feats.IgnoreWin()
	p.chosen[0] |= command.Skip
	p.host.Show(p)
}

// skipper is skip, or nil where the level cannot be skipped.
func (p *Play) skipper() func() {
	if !p.Run.Game.World.Skippable() {
		return nil
	}
	return p.skip
}
