package horde

import (
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// openGraves now and then opens the ground under each hero who is going nowhere, even one who walks against a wall.
func openGraves(w *systems.World) {
	graves, state := Tuning(w).Graves, siege(w)
	if graves.Kind.ID == 0 || !besieged(w) || state.Wave+1 < int(graves.From) || state.Clock%max(1, graves.Every.Ticks()) != 0 {
		return
	}
	for hero := range w.Actors(systems.LivingPlayers) {
		if hero.Travel() == (fixed.Vec{}) {
			w.Spawn(graves.Kind.ID, *hero.Position())
		}
	}
}
