package systems

import (
	"threeroads/components"
	"threeroads/internal/level"
)

// NextProperty is the map property that makes a level's goal lead on to another
// level, in place of winning the run. It names one of the rules' Passages.
const NextProperty = "next"

// OwnPassage is the passage of a level with no NextProperty, which its rules take by calling [World.Leave].
const OwnPassage = ""

// PassageTicks is how long the world stands still before the next level begins.
const PassageTicks = 24

// leastArrivingHealth is what a player who had fallen comes back with, in half hearts.
const leastArrivingHealth = 2

// Passage makes the level that follows a world's. Like a system, it may depend
// on nothing but the world and the run's seed.
type Passage func(from *World, seed uint64) (*level.Level, error)

// LeadsOn reports whether the level's goal is a way to another.
func (w *World) LeadsOn() bool { return w.Level.Properties[NextProperty] != "" }

// Depart turns this tick's win, on a level that leads on, into a passage.
func Depart(w *World) {
	if len(components.Reached.Read(w.ECS)) > 0 && w.LeadsOn() {
		w.Run().Outcome = components.Unfinished
		w.Leave()
	}
}

// Leave stops the world for a moment, after which the next level begins.
func (w *World) Leave() {
	components.Passage.Get(w.ECS).Leaving = true
	*components.HitStop.Get(w.ECS) = PassageTicks
}

// Carry brings to a new level what every world keeps: the tally, the random
// stream, and each player's buttons and hearts.
func Carry(from, to *World) {
	*to.Run(), *to.Random() = *from.Run(), *from.Random()
	components.Passage.Get(to.ECS).Passed = components.Passage.Get(from.ECS).Passed + 1
	for before := range from.Actors(Players) {
		for after := range to.Actors(Players) {
			if after.Player().Number != before.Player().Number {
				continue
			}
			after.Player().Held = before.Player().Held
			if health := after.Health(); health != nil {
				health.Most, health.Now = before.Health().Most, before.Health().Now
				if before.Dead() {
					after.Heal(leastArrivingHealth)
				}
			}
		}
	}
}
