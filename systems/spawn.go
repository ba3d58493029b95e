package systems

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// Spawn makes an entity of a kind, with its feet at a point, facing right.
func (w *World) Spawn(id stats.ID, feet fixed.Vec) Actor {
	k := &w.kinds[id]
	e := w.ECS.Spawn(k.Components)
	components.Kind.Set(w.ECS, e, id)
	components.Size.Set(w.ECS, e, k.stats.Size.Vec())
	components.Facing.Set(w.ECS, e, fixed.V(1, 0))
	a := Actor{w, e, k.stats}
	a.Teleport(feet)
	if health := a.Health(); health != nil {
		health.Now, health.Most = int(k.stats.Health), int(k.stats.Health)
	}
	if body := a.Body(); body != nil {
		body.Flying, body.Wary = k.Flying, k.Wary
	}
	if sight := a.Sight(); sight != nil {
		sight.Range = k.stats.Sight.Range.Num()
	}
	if gravity := components.Gravity.Get(w.ECS, e); gravity != nil {
		*gravity = k.stats.Gravity.Num()
	}
	if k.stats.Blocks {
		components.Blocker.Add(w.ECS, e, components.BlockerData{})
	}
	if k.stats.Lifetime > 0 {
		a.ExpireIn(k.stats.Lifetime)
	}
	return a
}

// Become changes an actor's row for another with the same behaviour, as a boss
// does between phases. It keeps its health and its state.
func (a Actor) Become(id stats.ID) Actor {
	if a.World.Stats.Row(id).Behaviour == a.Stats.Behaviour {
		components.Kind.Set(a.World.ECS, a.Entity, id)
	}
	return a.World.Actor(a.Entity)
}
