package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/systems"
)

var watchers = ecs.NewQuery(components.Sight, components.Traits).Without(components.Dead)

// isDark reads the map's property, which checkFloor has found valid.
func isDark(w *systems.World) bool {
	dark, _ := w.Level.Properties.Bool("dark")
	return dark
}

// focus sets how far each enemy sees: less in the dark, and not at all while frozen.
func focus(w *systems.World) {
	dim := isDark(w) && !anyHeroLit(w)
	for a := range w.Actors(watchers) {
		reach := traits(a).Sight
		if a.State() == frozen {
			reach = 0
		} else if dim {
			reach = a.Stats.Tower.Dark.Of(reach)
		}
		a.Sight().Range = reach
	}
}

func anyHeroLit(w *systems.World) bool {
	for player := range w.Actors(systems.LivingPlayers) {
		for a := range w.Actors(spectres) {
			glow := a.Stats.Tower.Glow.Num()
			if glow > 0 && a.Centre().Sub(player.Centre()).Within(glow) && w.Grid.InView(a.Centre(), player.Centre()) {
				return true
			}
		}
	}
	return false
}
