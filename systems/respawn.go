package systems

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
)

var respawners = ecs.NewQuery(components.Respawn)

// Respawn is where it comes back.
func (a Actor) Respawn() *components.RespawnData {
	return components.Respawn.Get(a.World.ECS, a.Entity)
}

// Resumable reports whether the run has been lost after a checkpoint.
func (w *World) Resumable() bool {
	return w.Run().Outcome == components.Lost && respawners.Count(w.ECS) > 0 &&
		w.ECS.Alive(w.Actor(respawners.First(w.ECS)).Respawn().Checkpoint)
}

// Resume takes up a lost run when player one asks. It runs before the clock, so
// that this tick counts, and leaves the rest to [Regroup].
func Resume(w *World) {
	if w.Commands[0].Has(command.Resume) && w.Resumable() {
		w.Run().Outcome, *components.HitStop.Get(w.ECS) = components.Unfinished, 0
	}
}

// Regroup raises the players of a resumed run at their checkpoint. The tally
// goes on, and the foes still standing begin afresh.
func Regroup(w *World) {
	if w.Run().Outcome != components.Unfinished || LivingPlayers.Count(w.ECS) > 0 {
		return
	}
	for player := range w.Actors(respawners) {
		player.Revive(player.Respawn().At)
	}
	for shot := range projectiles.Each(w.ECS) {
		w.ECS.Destroy(shot)
	}
	for foe := range w.Actors(victims) {
		if object := foe.Object(); object != nil && foe.Stats.Team == stats.Foes {
			// The same object was placed without fault when the run began.
			_, _ = w.Place(w.Stats.Find(object.Class), *components.Origin.Get(w.ECS, foe.Entity)-1)
			w.ECS.Destroy(foe.Entity)
		}
	}
	w.UnlockArenas()
}

// Revive brings a dead player back at a place, whole and with a new life's state.
func (a Actor) Revive(feet fixed.Vec) {
	a.raise(a.Health().Most)
	a.ReturnTo(feet)
}

func (a Actor) raise(halves int) {
	components.Dead.Remove(a.World.ECS, a.Entity)
	*a.Health(), *a.Status() = components.HealthData{Most: a.Health().Most}, fsm.Status{}
	a.Heal(halves)
}

// ReturnTo puts a player back in play, at rest and safe for a moment.
func (a Actor) ReturnTo(feet fixed.Vec) {
	a.setDown(feet)
	a.Announce(components.Returned)
}

func (a Actor) setDown(feet fixed.Vec) {
	world := a.World.ECS
	a.Teleport(feet)
	*a.Velocity() = fixed.Vec{}
	if respawn := a.Respawn(); respawn != nil {
		respawn.Fallen = false
	}
	components.Knockback.Remove(world, a.Entity)
	a.Shelter(a.Stats.Invulnerable)
	if rider := components.Rider.Get(world, a.Entity); rider != nil {
		*rider = components.RiderData{}
	}
}

// UnlockArenas opens any fight that the players have been taken out of, until
// they walk in again.
func (w *World) UnlockArenas() {
	for fight := range w.Actors(Arenas) {
		if fight.arena().Locked {
			fight.arena().Locked, *fight.Status() = false, fsm.Status{}
		}
	}
}
