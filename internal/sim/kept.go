package sim

import (
	"fmt"

	"threeroads/components"
	"threeroads/systems"
)

// Kept is what the players bring from the story's last level on the same road.
type Kept struct {
	Hearts  int `json:"hearts"` // half hearts that containers have added
	Potions int `json:"potions"`
}

// Kept is what the players would take with them now.
func (g *Game) Kept() Kept {
	kept := Kept{Potions: components.Satchel.Get(g.World.ECS).Potions}
	if player := g.Player(0); player.Health() != nil {
		kept.Hearts = player.Health().Most - int(player.Stats.Health)
	}
	return kept
}

// bring hands out what was kept, in a run that has not begun.
func (g *Game) bring(kept Kept) error {
	if min(kept.Hearts, kept.Potions) < 0 || kept.Hearts > maxHearts || kept.Potions > maxPotions {
		return fmt.Errorf("what was kept, %+v, is out of range", kept)
	}
	components.Satchel.Get(g.World.ECS).Potions = kept.Potions
	for player := range g.World.Actors(systems.Players) {
		if health := player.Health(); health != nil {
			health.Most += kept.Hearts
			health.Now = health.Most
		}
	}
	return nil
}
