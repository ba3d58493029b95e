package dungeon

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/systems"
)

const containerHalves = 2

func satchel(w *systems.World) *components.SatchelData { return components.Satchel.Get(w.ECS) }

// stow puts away the keys and potions that were picked up. A container adds a
// heart to every hero, and fills them all.
func stow(w *systems.World) {
	for _, taken := range components.PickedUp.Read(w.ECS) {
		goods, bag := w.Stats.Row(taken.Kind).Tower.Gives, satchel(w)
		bag.Keys += int(goods.Keys)
		bag.GreatKeys += int(goods.GreatKeys)
		bag.Potions += int(goods.Potions)
		if goods.Containers == 0 {
			continue
		}
		for a := range w.Actors(systems.LivingPlayers) {
			a.Health().Most += containerHalves * int(goods.Containers)
			a.Heal(a.Health().Most)
		}
	}
}

// drink never wastes a potion on a hero who is unhurt.
func drink(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		if health := a.Health(); a.Player().Pressed.Has(command.Drink) && satchel(w).Potions > 0 && health.Now < health.Most {
			satchel(w).Potions--
			a.Heal(int(a.Stats.Tower.Potion))
			a.Announce(components.Drank)
		}
	}
}
