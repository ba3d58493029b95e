package platformer

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
	"threeroads/systems"
)

func wantsAttack(a systems.Actor) bool { return moves(a).WantsAttack > 0 }
func inCombo(a systems.Actor) bool     { return moves(a).Combo > 0 }
func bounced(a systems.Actor) bool     { return moves(a).Bounced }

func aimsDown(a systems.Actor) bool { return a.Airborne() && a.Player().Held.Has(command.Down) }

// swing is a sideways blow. He runs and jumps through it, but turns only at its
// end, where even a tap counts: a player who keeps slashing can still face about.
func swing(name fsm.Name, attackOf func(*stats.Row) *stats.Attack) systems.State {
	state := systems.SlashingWith(name, attackOf, func(a systems.Actor) {
		if steering(a) {
			moves(a).Steered = a.Player().Held.X()
		}
		drive(a)
	})
	begin, end := state.Enter, state.Exit
	state.Exit = func(a systems.Actor) {
		end(a)
		turnTo(a, moves(a).Steered)
	}
	state.Enter = func(a systems.Actor) {
		begin(a)
		turn(a)
		m := moves(a)
		m.WantsAttack, m.Combo, m.Steered = 0, 0, 0
		if name == slash {
			m.Combo = a.Status().Timer + a.Stats.Knight.Combo.Ticks() + 1
		}
	}
	return state
}

func startPlunge(a systems.Actor) {
	attack, m := &a.Stats.Knight.Plunge, moves(a)
	m.WantsAttack, m.Bounced = 0, false
	a.Wait(attack.Active)
	a.Swing(attack, fixed.V(0, 1))
}

// bounce throws a knight up off whatever his plunge has met, with his dash back.
func bounce(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		blow := components.Blow.Get(w.ECS, a.Entity)
		if blow == nil || a.State() != plunge {
			continue
		}
		struck := slices.ContainsFunc(components.Hit.Read(w.ECS), func(hit components.HitData) bool { return hit.By == a.Entity })
		// Only what is under his feet counts, or he would bounce off spikes that he is passing.
		blade := blow.Box.Moved(*a.Position())
		blade.Min.Y = a.Position().Y
		if struck || w.Grid.MeetsSpikes(blade, fixed.Vec{}) {
			a.Launch(a.Stats.Knight.Bounce, false)
			moves(a).Bounced, moves(a).DashSpent = true, false
			a.Announce(components.Bounced)
		}
	}
}
