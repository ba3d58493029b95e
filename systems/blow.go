package systems

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

var (
	swinging = ecs.NewQuery(components.Blow)
	victims  = ecs.NewQuery(components.Health).Without(components.Dead)
)

// Swing starts a blow in one of the four directions.
func (a Actor) Swing(attack *stats.Attack, direction fixed.Vec) {
	chest := a.hitbox(0).Centre().Sub(*a.Position())
	across := fixed.Vec{X: direction.Y.Abs(), Y: direction.X.Abs()}.Scale(attack.Breadth.Num() / 2)
	box := fixed.Box{Min: chest, Max: chest}.Swept(direction.Scale(attack.Reach.Num())).Grown(across)
	components.Blow.Add(a.World.ECS, a.Entity, components.BlowData{Harm: attack.Harm, Box: box, Ticks: attack.Active.Ticks()})
}

// SwingRound starts a blow that reaches as far in every direction.
func (a Actor) SwingRound(attack *stats.Attack) {
	chest, reach := a.hitbox(0).Centre().Sub(*a.Position()), attack.Reach.Num()
	box := fixed.Box{Min: chest, Max: chest}.Grown(fixed.Vec{X: reach, Y: reach})
	components.Blow.Add(a.World.ECS, a.Entity, components.BlowData{Harm: attack.Harm, Box: box, Ticks: attack.Active.Ticks()})
}

// Sheathe ends any blow.
func (a Actor) Sheathe() { components.Blow.Remove(a.World.ECS, a.Entity) }

// Blows hits whatever is within a swung weapon, once a swing, and never through
// a wall.
func Blows(w *World) {
	for attacker := range w.Actors(swinging) {
		blow := components.Blow.Get(w.ECS, attacker.Entity)
		box := blow.Box.Moved(*attacker.Position())
		for victim := range w.Victims(box) {
			if !attacker.Team().Harms(victim.Team()) || slices.Contains(blow.Struck[:], victim.Entity) ||
				!victim.Within(box) || !attacker.reaches(victim) {
				continue
			}
			copy(blow.Struck[1:], blow.Struck[:])
			blow.Struck[0] = victim.Entity
			components.Hit.Publish(w.ECS, components.HitData{
				Harm: blow.Harm, Target: victim.Entity, By: attacker.Entity, Direction: victim.Centre().Sub(attacker.Centre()),
			})
		}
		if blow.Ticks--; blow.Ticks <= 0 {
			attacker.Sheathe()
		}
	}
}

// reaches allows for victims that are themselves walls.
func (a Actor) reaches(victim Actor) bool {
	return components.Blocker.Has(a.World.ECS, victim.Entity) || a.World.Grid.InView(a.Centre(), victim.Centre())
}
