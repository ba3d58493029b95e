package systems

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// Jumper is what a player needs for [Actor.ControlJump].
var Jumper = Mobile.With(components.Player, components.Gravity, components.Jump)

// ControlJump starts a jump on a press, a little early or late, and cuts it
// short when the button is let go. Call it on every tick that the player is in
// control.
func (a Actor) ControlJump() {
	jump, tuning := components.Jump.Get(a.World.ECS, a.Entity), a.Stats.Jump
	jump.Coyote, jump.Buffered = max(0, jump.Coyote-1), max(0, jump.Buffered-1)
	if a.Grounded() {
		jump.Coyote = tuning.Coyote.Ticks() + 1
		components.JumpedAgain.Remove(a.World.ECS, a.Entity)
	}
	if a.Player().Pressed.Has(command.Jump) {
		jump.Buffered = tuning.Buffer.Ticks() + 1
	}
	velocity := a.Velocity()
	switch {
	case jump.Buffered > 0 && jump.Coyote > 0:
		a.Launch(tuning.Most, true)
		a.Announce(components.Jumped)
	case jump.Buffered > 0 && tuning.Second > 0 && !components.JumpedAgain.Has(a.World.ECS, a.Entity):
		components.JumpedAgain.Add(a.World.ECS, a.Entity, components.JumpedAgainData{})
		a.Launch(tuning.Second, true)
		a.Announce(components.Jumped)
	case jump.Rising && (!a.Rising() || !a.Player().Held.Has(command.Jump)):
		jump.Rising = false
		velocity.Y = max(velocity.Y, -LaunchSpeed(a.Stats, tuning.Least))
	}
}

// Launch throws a player up to a height, and uses up any press of Jump. Letting
// go of the button cuts a variable launch short.
func (a Actor) Launch(height stats.Length, variable bool) {
	*components.Jump.Get(a.World.ECS, a.Entity) = components.JumpData{Rising: variable}
	a.Velocity().Y, a.Body().Grounded = -LaunchSpeed(a.Stats, height), false
}

// LaunchSpeed is the upward speed that just reaches a height. Gravity is
// applied before each move, which costs half a tick of it, and the float at
// the top gives a little back.
func LaunchSpeed(row *stats.Row, height stats.Length) fixed.Num {
	gravity := row.Gravity.Num()
	float := max(0, row.Jump.Float.Num()-gravity/2)
	return max(0, 2*gravity.Mul(height.Num())-float.Mul(float)).Sqrt() + gravity/2
}
