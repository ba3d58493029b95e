package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
)

var pickups = ecs.NewQuery(components.Pickup)

// Collect gives each pick-up to the first player who touches it.
func Collect(w *World) {
	for player := range w.Actors(LivingPlayers) {
		for item := range player.Nearby(pickups) {
			if item.Touches(player) {
				player.Take(item)
			}
		}
	}
}

// Take gives a pick-up to a player.
func (a Actor) Take(item Actor) {
	a.Heal(int(item.Stats.Gives.Health))
	item.AnnounceBy(components.PickedUp, a.Entity)
	a.World.ECS.Destroy(item.Entity)
}
