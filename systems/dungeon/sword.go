package dungeon

import (
	"threeroads/components"
	"threeroads/systems"
)

// creep walks slowly with the sword held out, without turning.
func creep(a systems.Actor) { *a.Velocity() = a.Heading().WithLen(a.Stats.Tower.Creep.Num()) }

// whirl strikes all round.
func whirl(a systems.Actor) {
	attack := &a.Stats.Tower.Spin
	a.Halt()
	a.Wait(attack.Active + attack.Recover)
	a.SwingRound(attack)
}

func shieldReady(a systems.Actor) bool { return heroOf(a).Rest == 0 }

func raiseShield(a systems.Actor) {
	a.Wait(a.Stats.Tower.Shield)
	a.RaiseGuard()
}

func lowerShield(a systems.Actor) {
	heroOf(a).Rest = a.Stats.Tower.ShieldRest.Ticks()
	a.LowerGuard()
}

func restShields(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		heroOf(a).Rest = max(0, heroOf(a).Rest-1)
	}
}

// backstab makes fatal a hero's blow that lands within 60 degrees of a spectre's back.
func backstab(w *systems.World) {
	hits := components.Hit.Read(w.ECS)
	for i, hit := range hits {
		if !components.Haunt.Has(w.ECS, hit.Target) || !components.Player.Has(w.ECS, hit.By) {
			continue
		}
		if victim := w.Actor(hit.Target); hit.Direction.Dot(*victim.Facing()) > hit.Direction.Len()/2 {
			hits[i].Fatal = true
			victim.AnnounceBy(components.Backstabbed, hit.By)
		}
	}
}
