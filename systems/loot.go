package systems

import "threeroads/components"

// breakable is a pot: it waits to be hit, and leaves its loot.
var breakable = Behaviour{Machine: Mortal([]State{{Name: Idle}}, nil)}

// Loot rolls once on the table of each thing that has died.
func Loot(w *World) {
	for _, death := range components.Died.Read(w.ECS) {
		table := w.Stats.Row(death.Kind).Loot
		if len(table) == 0 {
			continue
		}
		roll := w.Random().Weighted(len(table), func(i int) int { return int(table[i].Weight) })
		if roll >= 0 && table[roll].Kind.ID != 0 {
			w.Spawn(table[roll].Kind.ID, death.At).Announce(components.Dropped)
		}
	}
}
