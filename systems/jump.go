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
	}
	if a.Player().Pressed.Has(command.Jump) {
		jump.Buffered = tuning.Buffer.Ticks() + 1
	}
	velocity := a.Velocity()
	switch {
	case jump.Buffered > 0 && jump.Coyote > 0:
		*jump = components.JumpData{Rising: true}
		velocity.Y = -LaunchSpeed(a.Stats, tuning.Most)
		a.Body().Grounded = false
		a.Announce(components.Jumped)
	case jump.Rising && (!a.Rising() || !a.Player().Held.Has(command.Jump)):
		jump.Rising = false
		velocity.Y = max(velocity.Y, -LaunchSpeed(a.Stats, tuning.Least))
	}
}

// LaunchSpeed is the upward speed that just reaches a height. Gravity is
// applied before each move, which costs half a tick of it.
func LaunchSpeed(row *stats.Row, height stats.Length) fixed.Num {
	gravity := row.Gravity.Num()
	return (2 * gravity.Mul(height.Num())).Sqrt() + gravity/2
}
