package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/scenes/view"
	"threeroads/systems"
)

// faint is the health, in half hearts, at which a hero is reminded of a potion.
const faint = 3

var spectres = ecs.NewQuery(components.Haunt).Without(components.Dead)

// Lesson offers a potion to a hero who is about to die with one, and the shield
// to one who is under fire and has yet to turn a shot back.
func (x *extras) Lesson(f *view.Frame) string {
	w := f.Game.World
	for hero := range w.Actors(systems.LivingPlayers) {
		if hero.Health().Now <= faint && components.Satchel.Get(w.ECS).Potions > 0 {
			return "drink"
		}
	}
	for spectre := range w.Actors(spectres) {
		if !x.parried && spectre.Stats.Attack.Shot.ID != 0 && !spectre.GaveUp() {
			return "parry"
		}
	}
	return ""
}
