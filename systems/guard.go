package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// RaiseGuard makes an actor stop the blows and shots that come from in front.
func (a Actor) RaiseGuard() { components.Guard.Add(a.World.ECS, a.Entity, components.GuardData{}) }

// LowerGuard ends any guard.
func (a Actor) LowerGuard() { components.Guard.Remove(a.World.ECS, a.Entity) }

// guards reports whether its guard stops a hit. None stops spikes or a fall.
func (a Actor) guards(hit components.HitData) bool {
	guard := components.Guard.Get(a.World.ECS, a.Entity)
	return guard != nil && !hit.Fatal && hit.By != ecs.Entity{} && (guard.AllRound || hit.Direction.Dot(*a.Facing()) < 0)
}

// turnBack replaces a shot with one of its own, aimed at whoever fired.
func (a Actor) turnBack(shot Actor) {
	w, back := a.World, fixed.Vec{}.Sub(*shot.Facing())
	if firer := components.Projectile.Get(w.ECS, shot.Entity).Firer; w.ECS.Alive(firer) {
		back = w.Actor(firer).Centre().Sub(a.Centre())
	}
	a.Fire(shot.Stats.Turned.ID, back)
	a.AnnounceBy(components.Turned, shot.Entity)
	w.ECS.Destroy(shot.Entity)
}
