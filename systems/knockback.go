package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

var shoved = ecs.NewQuery(components.Knockback)

// shove slides a body over a distance in the time that it staggers. What has
// weight is pushed only sideways.
func (a Actor) shove(direction fixed.Vec, distance fixed.Num) {
	ticks := a.Stats.Stagger.Ticks()
	if a.Velocity() == nil || ticks == 0 {
		return
	}
	if components.Gravity.Has(a.World.ECS, a.Entity) {
		direction.Y = 0
	}
	// The speed falls evenly to nothing, so it starts at twice the mean.
	speed := 2 * distance / fixed.Num(ticks+1)
	components.Knockback.Add(a.World.ECS, a.Entity, components.KnockbackData{Velocity: direction.WithLen(speed), Ticks: ticks})
}

// Knockback puts a shove in place of an entity's own movement.
func Knockback(w *World) {
	for a := range w.Actors(shoved) {
		shove := components.Knockback.Get(w.ECS, a.Entity)
		a.drive(shove.Velocity)
		left := fixed.Num(shove.Ticks)
		shove.Velocity = fixed.Vec{X: shove.Velocity.X * (left - 1) / left, Y: shove.Velocity.Y * (left - 1) / left}
		if shove.Ticks--; shove.Ticks == 0 {
			components.Knockback.Remove(w.ECS, a.Entity)
		}
	}
}
