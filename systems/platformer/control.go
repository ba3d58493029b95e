package platformer

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// notePresses keeps each press alive for a moment, so that one made just too
// early still counts. One made during a dash waits for its end, as does an
// attack during the combo's first hit.
func notePresses(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		m, pressed, state := moves(a), a.Player().Pressed, a.State()
		grace := a.Stats.Jump.Buffer.Ticks() + 1
		for _, left := range [...]*int{&m.WantsDash, &m.Combo, &m.DashRest, &m.Kick} {
			*left = max(0, *left-1)
		}
		if state != dash && state != slash {
			m.WantsAttack = max(0, m.WantsAttack-1)
		}
		if pressed.Has(command.Attack) {
			m.WantsAttack = grace
		}
		if pressed.Has(command.Special) {
			m.WantsDash = grace
		}
		if pressed.Has(command.Jump) && state == dash {
			components.Jump.Get(w.ECS, a.Entity).Buffered = grace
		}
		if a.Grounded() && state != dash {
			m.DashSpent = false
		}
	}
}

func steering(a systems.Actor) bool { return a.Player().Held.X() != 0 }

// control runs, turns and jumps.
func control(a systems.Actor) {
	turn(a)
	drive(a)
}

func turn(a systems.Actor) { turnTo(a, a.Player().Held.X()) }

func turnTo(a systems.Actor, way int) {
	if moves(a).Kick == 0 {
		a.Face(fixed.V(way, 0))
	}
}

// drive runs and jumps without turning.
func drive(a systems.Actor) {
	player, grip := a.Player(), a.Stats.Acceleration.Num()
	if !a.Grounded() {
		grip = a.Stats.AirControl.Of(grip)
	}
	if velocity := a.Velocity(); moves(a).Kick == 0 {
		velocity.X = velocity.X.Approach(fixed.Num(player.Held.X())*a.Stats.Speed.Num(), grip)
	}
	if player.Pressed.Has(command.Jump) && player.Held.Has(command.Down) && a.DropThrough() {
		*components.Jump.Get(a.World.ECS, a.Entity) = components.JumpData{}
		return
	}
	a.ControlJump()
	jumpOffWall(a)
}
