package scenes

import (
	"bytes"
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/store"
)

// shipped reports whether a level is one of the game's own, unchanged.
func (a *App) shipped(lvl *level.Level) bool {
	same := func(l *level.Level) bool { return l.ID == lvl.ID && bytes.Equal(l.Source, lvl.Source) }
	return slices.ContainsFunc(a.roads, func(r *road) bool { return slices.ContainsFunc(r.levels, same) })
}

// followFeats starts counting a run. One on a player's own map or stats earns no achievements, since anything could be arranged.
func (a *App) followFeats(r *run) {
	fair := a.shipped(r.game.Setup.Level) && board.For(r.game.Setup).Marks&board.ChangedStats == 0
	r.feats = a.feats.Follow(r.game.World, a.config.Store, fair)
}

// countFeats comes after each step.
func (p *play) countFeats() {
	for _, earned := range p.run.feats.Tick(p.run.game.World) {
		p.app.check(p.app.toasts.Add(p.app.ui, earned))
	}
}

// rankFigures is the results' line for the run's place on its board, if it can have one.
func (p *play) rankFigures() []figure {
	if !p.app.shipped(p.level()) || p.run.game.Setup.From != nil {
		return nil
	}
	order, label := p.road.orderOf(p.level()), "boards.time_rank"
	if order == store.ByScore || p.run.game.Result().Outcome != components.Won {
		order, label = store.ByScore, "boards.score_rank"
	}
	place, of, err := p.app.config.Store.Rank(board.EntryOf(p.run.recorder.Replay()), order)
	if !p.app.couldRead(err) {
		return nil
	}
	return []figure{{label: label, value: fmt.Sprintf("%d/%d", place, of)}}
}
