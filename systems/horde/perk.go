package horde

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// Upgrade is the line of the stats that gives a perk, or zero.
func Upgrade(w *systems.World, perk stats.Perk) stats.Upgrade {
	for _, upgrade := range Tuning(w).Upgrades {
		if upgrade.Perk == perk {
			return upgrade
		}
	}
	return stats.Upgrade{}
}

func has(w *systems.World, perk stats.Perk) bool { return growth(w).Ranks[perk] > 0 }

// boost is a perk's amount, for all the ranks that have been taken.
func boost(w *systems.World, perk stats.Perk) int {
	if !has(w, perk) {
		return 0
	}
	return int(growth(w).Ranks[perk]) * int(Upgrade(w, perk).Amount)
}

// leave puts a perk's pulse at a hero's feet, if they have the perk.
func leave(a systems.Actor, perk stats.Perk) (left systems.Actor, ok bool) {
	if !has(a.World, perk) {
		return left, false
	}
	return a.World.Spawn(Upgrade(a.World, perk).Kind.ID, *a.Position()), true
}

// empower adds bronze to every hit on the dead, whatever made it.
func empower(w *systems.World) {
	hits, hundredths := components.Hit.Read(w.ECS), stats.Count(100+boost(w, stats.Bronze))
	for i := range hits {
		if !components.Player.Has(w.ECS, hits[i].Target) {
			hits[i].Damage = hits[i].Damage * hundredths / 100
		}
	}
}

// answerBlows sets off the perks that follow a wound or a death.
func answerBlows(w *systems.World) {
	for _, hurt := range components.Hurt.Read(w.ECS) {
		if has(w, stats.Spite) && components.Player.Has(w.ECS, hurt.Entity) {
			toll(w.Actor(hurt.Entity))
		}
	}
	chance, ringer := boost(w, stats.Rites), w.Actor(systems.Players.First(w.ECS))
	for _, death := range components.Died.Read(w.ECS) {
		if chance > 0 && components.Crowd.Has(w.ECS, death.Entity) && w.Random().Below(100) < chance {
			sound(ringer, fixed.Turned(fixed.Num(w.Random().Below(int(fixed.One))))).Teleport(death.At)
		}
	}
}
