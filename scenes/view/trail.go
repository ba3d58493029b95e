package view

import (
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/systems"
)

// Trail is where the players have been on the latest level, in ticks that no view was shown.
type Trail struct {
	level *level.Level
	cells map[nav.Point]bool
}

// Follow takes in a tick.
func (t *Trail) Follow(w *systems.World) {
	if t.level != w.Level {
		t.level, t.cells = w.Level, map[nav.Point]bool{}
	}
	for player := range w.Actors(livingPlayers) {
		t.cells[systems.CellAt(player.Centre())] = true
	}
}

// Explorer is the Extras of a world whose map fills in as it is walked.
type Explorer interface {
	// Recall adds what a player in a cell came to know.
	Recall(f *Frame, from nav.Point)
}

// Retrace fills in the map, if the world has one, as if the view had seen a trail being walked.
func (v *View) Retrace(trail *Trail) {
	if explorer, explores := v.extras.(Explorer); explores {
		for cell := range trail.cells {
			explorer.Recall(&v.Frame, cell)
		}
	}
}
