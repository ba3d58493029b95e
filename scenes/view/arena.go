package view

import (
	"image"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/systems"
)

// lockedArena is the fight that the camera keeps to. It is empty while there is none.
func (v *View) lockedArena() image.Rectangle {
	for arena := range v.Game.World.Actors(systems.Arenas) {
		if v.style.Arenas && components.Arena.Get(v.ECS(), arena.Entity).Locked {
			box := Area(arena)
			if v.sideView {
				box.Max.Y += 2 * level.TileSize // the floor is below it
			}
			return box
		}
	}
	return image.Rectangle{}
}
