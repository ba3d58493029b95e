package scenes

import (
	"cmp"

	"threeroads/internal/daily"
	"threeroads/internal/level"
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

// startRace plays a level on the seed of a recorded run, against its ghost.
func (a *App) startRace(lvl *level.Level, rival *replay.Replay, name string) {
	a.offerOr(lvl, daily.Of(rival.Seed), func(lvl *level.Level) error {
		if err := a.open(a.setupOf(lvl, rival.Seed)); err != nil {
			return err
		}
		a.play.race = race{ghost: ghost.New(rival, name), picked: true}
		return nil
	})
}

// orderOf is how a level's runs are best compared: an endless one's by score, and any other's by time.
func (r *road) orderOf(lvl *level.Level) store.Order {
	if lvl.ID == r.Daily {
		return store.ByScore
	}
	return store.ByTime
}

// summonBest makes a ghost of the player's best, if that was on the same seed. On another course it would only mislead.
func (p *play) summonBest() {
	saved, setup := p.app.config.Store, p.run.game.Setup
	run, err := saved.OwnBest(p.board(), p.road.orderOf(p.level()))
	if !p.app.couldRead(err) || run == nil || run.Seed != setup.Seed {
		return
	}
	if recorded, err := saved.Replay(*run); p.app.couldRead(err) {
		p.race.ghost = ghost.New(recorded, p.app.config.Words.Text("ghost.best"))
	}
}

// keepGhost makes a ghost of a run that has just become the best, without waiting for the store to write it.
func (p *play) keepGhost() {
	bettered := p.record.after.WinTicks != p.record.before.WinTicks
	if p.road.orderOf(p.level()) == store.ByScore {
		bettered = p.record.after.Score != p.record.before.Score
	}
	if bettered && !p.race.picked && p.board() == p.app.boardFor(p.run.game.Setup) {
		p.race.next = ghost.New(p.run.recorder.Replay(), p.app.config.Words.Text("ghost.best"))
	}
}

// restartRace returns the seed of the next run: that of a picked ghost, or else the one given.
func (p *play) restartRace(seed uint64) uint64 {
	if p.race.picked {
		return p.race.ghost.Replay.Seed
	}
	p.race.ghost = cmp.Or(p.race.next, p.race.ghost)
	return seed
}

// moveGhost comes after each step.
func (p *play) moveGhost() {
	wanted := p.app.config.Store.Settings().Ghost
	shown := p.race.picked || wanted.Or(p.road.Ghost)
	if p.view.Ghosts = nil; shown && p.race.ghost != nil && p.race.ghost.Replay.Seed == p.run.game.Setup.Seed {
		p.view.Ghosts = p.race.ghost.Follow(p.run.game)
	}
}
