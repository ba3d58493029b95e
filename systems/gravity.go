package systems

import (
	"cmp"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

var weighty = ecs.NewQuery(components.Gravity, components.Velocity).Without(components.Asleep)

// Fall pulls down whatever has weight, up to its top falling speed. A held jump
// floats over its top, and may glide down.
func Fall(w *World) {
	for a := range w.Actors(weighty) {
		velocity, pull, most := a.Velocity(), a.gravity(), a.Stats.FallSpeed
		if player := a.Player(); player != nil && player.Held.Has(command.Jump) {
			if velocity.Y.Abs() < a.Stats.Jump.Float.Num() {
				pull /= 2
			}
			most = cmp.Or(a.Stats.Jump.Glide, most)
		}
		velocity.Y = min(velocity.Y+pull, most.Num())
	}
}

func (a Actor) gravity() fixed.Num { return *components.Gravity.Get(a.World.ECS, a.Entity) }

// fell tells a fall from the single tick of weight that settles a new body.
func (a Actor) fell(speed fixed.Num) bool {
	return components.Gravity.Has(a.World.ECS, a.Entity) && speed > a.gravity()
}

// Grounded reports whether it stands on something.
func (a Actor) Grounded() bool { return a.Body().Grounded }

// Airborne reports whether it has left the ground.
func (a Actor) Airborne() bool { return !a.Grounded() && a.Velocity().Y != 0 }

// Rising reports whether it is moving up.
func (a Actor) Rising() bool { return a.Velocity().Y < 0 }
