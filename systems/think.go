package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
)

var thinkers = ecs.NewQuery(components.Thinker).Without(components.Asleep)

// Think steps every state machine, which uses up this tick's presses and hurts.
func Think(w *World) {
	for a := range w.Actors(thinkers) {
		a.Think()
	}
}

// Think steps one state machine.
func (a Actor) Think() {
	w := a.World
	if w.kinds[a.Stats.ID].Machine.Step(a, a.Status()) && w.ECS.Alive(a.Entity) {
		a.Announce(components.Entered)
	}
	if health := a.Health(); health != nil {
		health.Struck = false
	}
	if player := a.Player(); player != nil {
		player.Pressed = 0
	}
}
