package horde

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	// DeafTicks is how long an offer ignores the buttons, which may still be meant for the fight.
	DeafTicks = 24
	// tapTicks is longer than a press of a button, and than the gap between the presses of one who drums on it.
	tapTicks = 16
)

// breather is how long the heroes are safe after a choice, while they find themselves again.
const breather = stats.Duration(stats.TicksPerSecond / 2)

// Offer is the level-up that waits for a choice.
func Offer(w *systems.World) *components.OfferData { return components.Offer.Get(w.ECS) }

// Choosing reports whether the world stands still for one.
func Choosing(w *systems.World) bool { return Offer(w).Count > 0 }

// makeOffer draws three different upgrades that have ranks left. When none has, a level heals.
func makeOffer(w *systems.World) {
	offer, upgrades := Offer(w), Tuning(w).Upgrades
	for offer.Count < len(offer.Perks) {
		pick := w.Random().Weighted(len(upgrades), func(i int) int {
			if slices.Contains(offer.Perks[:offer.Count], upgrades[i].Perk) {
				return 0
			}
			// One with many ranks left comes up more often, but not so that it crowds out the rest.
			return max(0, min(2, int(upgrades[i].Most)-int(growth(w).Ranks[upgrades[i].Perk])))
		})
		if pick < 0 {
			break
		}
		offer.Perks[offer.Count], offer.Count = upgrades[pick].Perk, offer.Count+1
	}
	offer.Cursor, offer.Deaf = offer.Count/2, DeafTicks
	announce(w, components.Levelled)
	if offer.Count == 0 {
		growth(w).Taken++
		for player := range w.Actors(systems.LivingPlayers) {
			player.Heal(waveHealing)
		}
	}
}

// choose lets either player move the cursor and take the upgrade under it.
func choose(w *systems.World) {
	if !Choosing(w) {
		return
	}
	offer, pressed := Offer(w), command.Command(0)
	for player := range w.Actors(systems.Players) {
		pressed, player.Player().Pressed = pressed|player.Player().Pressed, 0
	}
	switch offer.Age++; {
	case offer.Deaf > 0:
		if offer.Deaf--; pressed.Has(command.Attack) {
			offer.Deaf = max(offer.Deaf, tapTicks)
		}
	case pressed.Has(command.Attack | command.Jump | command.Interact):
		take(w, offer.Perks[offer.Cursor])
		*offer = components.OfferData{}
	case pressed.X() != 0:
		offer.Cursor = (offer.Cursor + pressed.X() + offer.Count) % offer.Count
		announce(w, components.Pointed)
	}
}

func take(w *systems.World, perk stats.Perk) {
	growth(w).Ranks[perk]++
	growth(w).Taken++
	for player := range w.Actors(systems.Players) {
		if health := player.Health(); health != nil && perk == stats.Broth {
			if health.Most += int(Upgrade(w, perk).Amount); !player.Dead() {
				player.Heal(health.Most)
			}
		}
		player.Shelter(breather)
		Ringer(player).TollRest = max(Ringer(player).TollRest, tapTicks) // the press that took it is not a toll
	}
	announce(w, components.Upgraded)
}
