package systems

import (
	"threeroads/components"
	"threeroads/internal/command"
)

// Seat lets player two join, or leave, when asked.
func Seat(w *World) {
	if !w.Commands.Orders().Has(command.Partner) || w.Run().Outcome != components.Unfinished {
		return
	}
	if first, second, two := w.Pair(); two {
		part(first, second)
	} else {
		join(first)
	}
}

// Pair returns the players in the order of their numbers, and whether there is a second.
func (w *World) Pair() (first, second Actor, two bool) {
	for a := range w.Actors(Players) {
		if a.Player().Number == 0 {
			first = a
		} else {
			second, two = a, true
		}
	}
	return first, second, two
}

func party(w *World) *components.PartyData { return components.Party.Get(w.ECS) }

// join brings a player in beside the first, as hurt as when they left, so that leaving heals nobody.
func join(first Actor) {
	w, health := first.World, first.Health()
	fallen := health != nil && party(w).Wounds >= health.Most
	if fallen && w.Racing() {
		return
	}
	second := w.Spawn(first.Stats.ID, *first.Position())
	second.Player().Number, *second.Facing() = 1, *first.Facing()
	if health != nil {
		*second.Health() = components.HealthData{Now: max(0, health.Most-party(w).Wounds), Most: health.Most}
	}
	if fallen {
		components.Dead.Add(w.ECS, second.Entity, components.DeadData{})
	}
	if respawn := first.Respawn(); respawn != nil {
		*second.Respawn() = components.RespawnData{At: respawn.At, Checkpoint: respawn.Checkpoint}
	}
	if !w.Racing() {
		second.bringTo(first)
	}
	if w.joined != nil {
		w.joined(first, second)
	}
}

// part removes player two. If player one has fallen they take the other's place, so that leaving never loses a run.
func part(first, second Actor) {
	w, leaver := first.World, second
	if first.Dead() {
		leaver, second.Player().Number, party(w).Footings[0] = first, 0, party(w).Footings[1]
	}
	if health := leaver.Health(); health != nil {
		party(w).Wounds = health.Most - health.Now
	}
	party(w).Reviving = 0
	w.ECS.Destroy(leaver.Entity)
	if w.left != nil {
		w.left(w)
	}
}

// Racing reports whether two players here race each other, and so neither waits for nor revives the other.
func (w *World) Racing() bool { return w.winner != nil }

// Winner is the number of the player who has won a race of two. A dead heat has none.
func (w *World) Winner() (number int, decided bool) {
	first, second, two := w.Pair()
	if !two || !w.Racing() || w.Run().Outcome == components.Unfinished {
		return 0, false
	}
	if lead := w.winner(first, second); lead != 0 {
		return max(0, -lead), true
	}
	return 0, false
}
