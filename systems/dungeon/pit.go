package dungeon

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const fallTime stats.Duration = 36 // ticks

func overPit(a systems.Actor) bool { return a.World.Grid.At(systems.CellAt(a.Centre())) == level.Pit }

// standingIn is where an actor's feet are when it is in the middle of a cell.
func standingIn(a systems.Actor, cell nav.Point) fixed.Vec {
	return systems.CellBox(cell).Centre().Add(a.Position().Sub(a.Centre()))
}

// noteFooting remembers the last cell that bore each hero.
func noteFooting(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		if !overPit(a) {
			heroOf(a).Firm = standingIn(a, systems.CellAt(a.Centre()))
		}
	}
}

// tumble draws the hero to the middle of the hole, out of reach of blows.
func tumble(a systems.Actor) {
	a.Wait(fallTime)
	components.Knockback.Remove(a.World.ECS, a.Entity)
	a.Shelter(2 * fallTime)
	*a.Velocity() = standingIn(a, systems.CellAt(a.Centre())).Sub(*a.Position()).Scale(fixed.One / fixed.Num(fallTime))
}

func climbOut(a systems.Actor) {
	a.Teleport(heroOf(a).Firm)
	components.Invulnerable.Remove(a.World.ECS, a.Entity)
	components.Hit.Publish(a.World.ECS, components.HitData{Harm: a.Stats.Tower.Fall, Target: a.Entity})
}
