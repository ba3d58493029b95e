package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
)

// Actor is one living entity, with short ways to its components. Accessors
// return nil for a component that it lacks.
type Actor struct {
	World  *World
	Entity ecs.Entity
	Stats  *stats.Row
}

// Actor wraps a living entity.
func (w *World) Actor(e ecs.Entity) Actor {
	return Actor{w, e, w.kinds[*components.Kind.Get(w.ECS, e)].stats}
}

// Position is where its feet are.
func (a Actor) Position() *fixed.Vec { return components.Position.Get(a.World.ECS, a.Entity) }

// Velocity is in pixels a tick.
func (a Actor) Velocity() *fixed.Vec { return components.Velocity.Get(a.World.ECS, a.Entity) }

// Facing is a unit vector.
func (a Actor) Facing() *fixed.Vec { return components.Facing.Get(a.World.ECS, a.Entity) }

// Body is what it last ran into.
func (a Actor) Body() *components.BodyData { return components.Body.Get(a.World.ECS, a.Entity) }

// Health counts its half hearts.
func (a Actor) Health() *components.HealthData { return components.Health.Get(a.World.ECS, a.Entity) }

// Player holds its buttons.
func (a Actor) Player() *components.PlayerData { return components.Player.Get(a.World.ECS, a.Entity) }

// Sight is what it knows of the players.
func (a Actor) Sight() *components.SightData { return components.Sight.Get(a.World.ECS, a.Entity) }

// Status is its place in its state machine.
func (a Actor) Status() *fsm.Status { return components.State.Get(a.World.ECS, a.Entity) }

// State names what it is doing.
func (a Actor) State() fsm.Name { return a.World.kinds[a.Stats.ID].states[a.Status().State] }

// Object is what it was placed as in the level, or nil if it was spawned in play.
func (a Actor) Object() *level.Object {
	if origin := *components.Origin.Get(a.World.ECS, a.Entity); origin > 0 {
		return &a.World.Level.Objects[origin-1]
	}
	return nil
}

// Box is what walls stop.
func (a Actor) Box() fixed.Box {
	return fixed.Standing(*a.Position(), *components.Size.Get(a.World.ECS, a.Entity))
}

// Centre is the middle of its box.
func (a Actor) Centre() fixed.Vec { return a.Box().Centre() }

// Teleport moves it without crossing, or being drawn in, the space between.
func (a Actor) Teleport(feet fixed.Vec) {
	*a.Position() = feet
	components.Previous.Set(a.World.ECS, a.Entity, feet)
}

// Face turns it in a direction, unless that is zero.
func (a Actor) Face(direction fixed.Vec) {
	if direction != (fixed.Vec{}) {
		*a.Facing() = direction.WithLen(fixed.One)
	}
}

// Announce publishes that something has happened to it.
func (a Actor) Announce(event ecs.Event[components.Moment]) { a.AnnounceBy(event, ecs.Entity{}) }

// AnnounceBy publishes that another entity has done something to it.
func (a Actor) AnnounceBy(event ecs.Event[components.Moment], by ecs.Entity) {
	event.Publish(a.World.ECS, components.Moment{
		Entity: a.Entity, Kind: a.Stats.ID, At: *a.Position(), Facing: *a.Facing(), By: by,
	})
}
