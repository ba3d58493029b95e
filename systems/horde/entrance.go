package horde

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

const (
	placeTries = 8 // for a spirit; one that finds no street does not come
	// leftBehind is how far beyond the screen a straggler is.
	leftBehind = 3 * systems.Tile
)

// screen is the size of what the players see, with room for a spirit to stand unseen at each side.
var screen = fixed.V(480+80, 270+100)

// inSight is where that screen is. As the camera does, it stops at the map's edges.
func inSight(w *systems.World) fixed.Box {
	var sum fixed.Vec
	var heroes fixed.Num
	for player := range w.Actors(systems.LivingPlayers) {
		sum, heroes = sum.Add(*player.Position()), heroes+1
	}
	size := w.Grid.Bounds().Max
	corner := fixed.Vec{
		X: max(-2*systems.Tile, min(sum.X/max(1, heroes)-screen.X/2, size.X+2*systems.Tile-screen.X)),
		Y: max(-2*systems.Tile, min(sum.Y/max(1, heroes)-screen.Y/2, size.Y+2*systems.Tile-screen.Y)),
	}
	return fixed.Box{Min: corner, Max: corner.Add(screen)}
}

// entrance is a place for those who must come.
func (s *streets) entrance(w *systems.World) fixed.Vec {
	if feet, found := s.outOfSight(w, placeTries*placeTries); found {
		return feet
	}
	return Home(w) // a map smaller than the screen has nowhere to hide
}

// outOfSight looks for a point just off the screen from which a hero can be reached.
func (s *streets) outOfSight(w *systems.World, tries int) (feet fixed.Vec, found bool) {
	bounds, random, corner := w.Grid.Bounds(), w.Random(), inSight(w).Min
	for range tries {
		along, side := fixed.Num(random.Below(int(screen.X+screen.Y))), fixed.Num(random.Below(2))
		if feet = corner.Add(fixed.Vec{X: along, Y: side * screen.Y}); along >= screen.X {
			feet = corner.Add(fixed.Vec{X: side * screen.X, Y: along - screen.X})
		}
		if bounds.Contains(feet) && s.flow.Reaches(systems.CellAt(feet)) {
			return feet, true
		}
	}
	return feet, false
}

// headOff brings stragglers back to the screen's edge, so that the heroes cannot outrun the procession.
// It tries one of each table in a tick, and so costs the same for any crowd.
func (s *streets) headOff(w *systems.World) {
	if !besieged(w) {
		return
	}
	near := inSight(w).Grown(fixed.Vec{X: leftBehind, Y: leftBehind})
	for table := range marchers.Tables(w.ECS) {
		if len(table.Entities()) == 0 {
			continue
		}
		i := siege(w).Clock % len(table.Entities())
		if components.Pace.Column(table)[i] == 0 || near.Contains(components.Position.Column(table)[i]) {
			continue
		}
		if feet, found := s.outOfSight(w, placeTries); found {
			w.Actor(table.Entities()[i]).Teleport(feet)
		}
	}
}
