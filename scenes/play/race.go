package play

import (
	"cmp"

	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/scenes/ghost"
)

// race is the ghost of a level that is being played: one picked from a board, or else the player's best.
type race struct {
	ghost  *ghost.Ghost // nil for none
	next   *ghost.Ghost // a new best, for the next run
	picked bool
}

// Race puts the ghost of a recorded run in the level, and keeps its seed through restarts.
func (p *Play) Race(rival *replay.Replay, name string) {
	p.race = race{ghost: ghost.New(rival, name), picked: true}
}

// summonBest makes a ghost of the player's best, if that was on the same seed. On another course it would only mislead.
func (p *Play) summonBest() {
	saved, setup := p.host.Store, p.Run.Game.Setup
	best, err := saved.OwnBest(p.board(), p.Road.OrderOf(p.Level()))
	if !p.host.Notices.CouldRead(err) || best == nil || best.Seed != setup.Seed {
		return
	}
	if recorded, err := saved.Replay(*best); p.host.Notices.CouldRead(err) {
		p.race.ghost = ghost.New(recorded, p.host.Words.Text("ghost.best"))
	}
}

// keepGhost makes a ghost of a run that has just become the best, without waiting for the store to write it.
func (p *Play) keepGhost() {
	bettered := p.record.After.WinTicks != p.record.Before.WinTicks
	if p.Road.OrderOf(p.Level()) == store.ByScore {
		bettered = p.record.After.Score != p.record.Before.Score
	}
	if bettered && !p.race.picked && p.board() == p.host.Planner.Board(p.Run.Game.Setup) {
		p.race.next = ghost.New(p.Run.Recorder.Replay(), p.host.Words.Text("ghost.best"))
	}
}

// restartRace returns the seed of the next run: that of a picked ghost, or else the one given.
func (p *Play) restartRace(seed uint64) uint64 {
	if p.race.picked {
		return p.race.ghost.Replay.Seed
	}
	p.race.ghost = cmp.Or(p.race.next, p.race.ghost)
	return seed
}

// moveGhost comes after each step.
func (p *Play) moveGhost() {
	wanted := p.host.Store.Settings().Ghost
	shown := p.race.picked || wanted.Or(p.Road.Ghost)
	if p.View.Ghosts = nil; shown && p.race.ghost != nil && p.race.ghost.Replay.Seed == p.Run.Game.Setup.Seed {
		p.View.Ghosts = p.race.ghost.Follow(p.Run.Game)
	}
}
