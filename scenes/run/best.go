package run

import (
	"fmt"
	"net/url"

	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/store"
)

// RelicsInALevel is how many a level that has any hides.
const RelicsInALevel = 3

// Best is the most that the playing profile has achieved on a level. Its parts may come from different runs.
type Best struct {
	store.Best
	Relics uint8 // a bit for each that any run has found, on whichever board
}

// Record is the best on a level before a run, and after it.
type Record struct{ Before, After Best }

// BestOf reads the best on one of a level's boards.
func BestOf(saved *store.Store, lvl *level.Level, key board.Key) Best {
	achieved := Best{Best: saved.Best(key)}
	for relic := range RelicsInALevel {
		if saved.Most(relicFlag(lvl, relic)) > 0 {
			achieved.Relics |= 1 << relic
		}
	}
	return achieved
}

// KeepRelics adds to those that the profile has found.
func KeepRelics(saved *store.Store, lvl *level.Level, found uint8) {
	for relic := range RelicsInALevel {
		saved.Raise(relicFlag(lvl, relic), int(found>>relic&1))
	}
}

// relicFlag goes by the level's ID, so that a release which mends a map takes no relic away.
func relicFlag(lvl *level.Level, relic int) string {
	return fmt.Sprintf("relic/%s/%s/%d", lvl.World, url.PathEscape(lvl.ID), relic)
}
