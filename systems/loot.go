package systems

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/internal/stats"
)

// breakable is a pot: it waits to be hit, and leaves its loot.
var breakable = Behaviour{Machine: Mortal([]State{{Name: Idle}}, nil), Place: Actor.Fill}

// Loot drops what each thing that has died held, or else rolls once on its table.
func Loot(w *World) {
	for _, death := range components.Died.Read(w.ECS) {
		if kind := w.lootOf(death); kind != 0 {
			w.Spawn(kind, death.At).Announce(components.Dropped)
		}
	}
}

func (w *World) lootOf(death components.Moment) stats.ID {
	if held := components.Holds.Get(w.ECS, death.Entity); held != nil {
		return held.Kind
	}
	table := w.Stats.Row(death.Kind).Loot
	if len(table) == 0 {
		return 0
	}
	if roll := w.Random().Weighted(len(table), func(i int) int { return int(table[i].Weight) }); roll >= 0 {
		return table[roll].Kind.ID
	}
	return 0
}

// Fill puts inside an actor the pick-up that its object's property "holds" names, if any.
func (a Actor) Fill(object *level.Object) error {
	name, set := object.Properties["holds"]
	if !set {
		return nil
	}
	row := a.World.Stats.Find(name)
	if row == nil || !a.World.kinds[row.ID].Components.Includes(components.Pickup) {
		return fault.BadProperty.About("holds", fmt.Errorf("it holds %q, which is not a pick-up", name))
	}
	components.Holds.Add(a.World.ECS, a.Entity, components.HoldsData{Kind: row.ID})
	return nil
}
