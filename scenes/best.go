package scenes

import (
	"fmt"
	"net/url"

	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/store"
)

// best is the most that the playing profile has achieved on a level. Its parts may come from different runs.
type best struct {
	store.Best
	Relics uint8 // a bit for each that any run has found, on whichever board
}

// bestOn is the best on the board that a new run of a level would be on.
func (a *App) bestOn(lvl *level.Level) best { return a.bestFrom(lvl, a.boardFor(a.setupOf(lvl, 0))) }

func (p *play) best() best { return p.app.bestFrom(p.level(), p.board()) }

func (a *App) bestFrom(lvl *level.Level, key board.Key) best {
	achieved := best{Best: a.config.Store.Best(key)}
	for relic := range relicsInALevel {
		if a.config.Store.Most(relicFlag(lvl, relic)) > 0 {
			achieved.Relics |= 1 << relic
		}
	}
	return achieved
}

func (a *App) keepRelics(lvl *level.Level, found uint8) {
	for relic := range relicsInALevel {
		a.config.Store.Raise(relicFlag(lvl, relic), int(found>>relic&1))
	}
}

// relicFlag goes by the level's ID, so that a release which mends a map takes no relic away.
func relicFlag(lvl *level.Level, relic int) string {
	return fmt.Sprintf("relic/%s/%s/%d", lvl.World, url.PathEscape(lvl.ID), relic)
}
