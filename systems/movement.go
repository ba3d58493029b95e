package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// hair is the shortest distance that there is.
const hair fixed.Num = 1

var (
	placed = ecs.NewQuery(components.Position, components.Previous)
	movers = ecs.NewQuery(components.Velocity, components.Body).Without(components.Asleep)
)

// Remember notes where everything is before the tick moves it.
func Remember(w *World) {
	for table := range placed.Tables(w.ECS) {
		copy(components.Previous.Column(table), components.Position.Column(table))
	}
}

// Move carries everything along its velocity, sideways first, until a wall
// stops it.
func Move(w *World) {
	for a := range w.Actors(movers) {
		body, velocity := a.Body(), a.Velocity()
		wanted, wasGrounded := *velocity, body.Grounded
		if a.Stats.Corner > 0 {
			a.roundCorner(wanted)
		}
		moved := a.Shift(wanted)
		body.Grounded = moved.Y < wanted.Y
		var probe fixed.Num
		if wanted.Y == 0 && components.Gravity.Has(w.ECS, a.Entity) { // in a dash, nothing presses it to the floor
			probe = hair
			body.Grounded = w.Grid.SweepY(a.Box(), probe, StopsFalling) == 0
		}
		if lift, landed := a.alight(a.Position().Y-moved.Y, probe); landed {
			a.Position().Y += lift
			moved.Y, body.Grounded = moved.Y+lift, true
		}
		body.Ceiling = moved.Y > wanted.Y
		body.Wall = int8((wanted.X - moved.X).Sign())
		if moved.X != wanted.X {
			velocity.X = 0
		}
		if moved.Y != wanted.Y {
			velocity.Y = 0
		}
		if body.Grounded && !wasGrounded && a.fell(wanted.Y) {
			a.Announce(components.Landed)
		}
	}
}

// Shift moves a body as far as walls allow, and returns how far that was.
func (a Actor) Shift(wanted fixed.Vec) (moved fixed.Vec) {
	sideways, vertical := StopsWalking, StopsWalking
	switch {
	case a.Body().Flying:
		sideways, vertical = StopsFlight, StopsFlight
	case a.Body().Wary:
		sideways, vertical = StopsWary, StopsWary
	case wanted.Y > 0:
		vertical = StopsFalling
	}
	box := a.Box()
	moved.X = a.World.Grid.SweepX(box, wanted.X, sideways)
	moved.Y = a.World.Grid.SweepY(box.Moved(moved), wanted.Y, vertical)
	*a.Position() = a.Position().Add(moved)
	return moved
}

// Halt stops an actor's own movement. One that has weight goes on falling.
func (a Actor) Halt() {
	if velocity := a.Velocity(); velocity != nil {
		a.drive(fixed.Vec{})
	}
}

// drive sets the velocity, except for the part that gravity owns.
func (a Actor) drive(velocity fixed.Vec) {
	if components.Gravity.Has(a.World.ECS, a.Entity) {
		velocity.Y = a.Velocity().Y
	}
	*a.Velocity() = velocity
}
