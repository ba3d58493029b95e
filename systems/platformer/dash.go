package platformer

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

func wantsDash(a systems.Actor) bool {
	m, extra := moves(a), a.World.Commands.Orders().ExtraDashes()
	return m.WantsDash > 0 && m.DashRest == 0 && (!m.DashSpent || m.ExtraDashes < extra || extra == command.EndlessDashes)
}

// startDash goes the way that is held, or else the way he faces: away from a
// wall that he is sliding down.
func startDash(a systems.Actor) {
	tuning, m, world := a.Stats.Knight.Dash, moves(a), a.World.ECS
	a.Face(fixed.V(a.Player().Held.X(), 0))
	if facing := a.Facing(); !a.Grounded() && wallWithin(a, facing.X.Sign(), 1) {
		facing.X = -facing.X
	}
	if m.ExtraDashes++; !m.DashSpent {
		m.ExtraDashes = 0
	}
	m.WantsDash, m.Kick, m.DashSpent, m.DashRest = 0, 0, true, (tuning.Time + tuning.Rest).Ticks()
	a.Wait(tuning.Time)
	*a.Velocity() = a.Facing().Scale(tuning.Speed.Num())
	components.Gravity.Set(world, a.Entity, 0)
	a.Shelter(tuning.Time)
}

func endDash(a systems.Actor) {
	regainWeight(a)
	top := a.Stats.Speed.Num()
	a.Velocity().X = max(-top, min(top, a.Velocity().X))
}

func regainWeight(a systems.Actor) {
	components.Gravity.Set(a.World.ECS, a.Entity, a.Stats.Gravity.Num())
}
