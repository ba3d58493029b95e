package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/systems"
)

var (
	records         = ecs.NewQuery(components.Record)
	recordArchetype = ecs.NewArchetype(components.Record)
)

// Records says how each of the floor's spectres has done, dead ones included, in map order.
func Records(w *systems.World) []components.RecordData {
	var all []components.RecordData
	for e := range records.Each(w.ECS) {
		all = append(all, *components.Record.Get(w.ECS, e))
	}
	return all
}

func openRecord(a systems.Actor) ecs.Entity {
	w := a.World.ECS
	e := w.Spawn(recordArchetype)
	components.Record.Set(w, e, components.RecordData{TraitsData: *traits(a), Kind: a.Stats.ID, Object: *components.Origin.Get(w, a.Entity) - 1})
	return e
}

// recordOf is nil for anything but a spectre that was placed in the level.
func recordOf(w *systems.World, e ecs.Entity) *components.RecordData {
	if mind := components.Haunt.Get(w.ECS, e); mind != nil {
		return components.Record.Get(w.ECS, mind.Record)
	}
	return nil
}

// keepRecords credits spectres with what they saw and did, until the run is over.
func keepRecords(w *systems.World) {
	if w.Run().Outcome != components.Unfinished {
		return
	}
	for a := range w.Actors(watchers) {
		if !a.SeesPlayer() {
			continue
		}
		findings(w).Seen = true
		if record := recordOf(w, a.Entity); record != nil {
			record.Watched++
		}
	}
	for _, hurt := range components.Hurt.Read(w.ECS) {
		if !w.ECS.Alive(hurt.By) {
			continue
		}
		by, damage := hurt.By, w.Actor(hurt.By).Stats.Attack.Damage
		if shot := components.Projectile.Get(w.ECS, by); shot != nil {
			by, damage = shot.Firer, w.Actor(by).Stats.Touch.Damage
		}
		if record := recordOf(w, by); record != nil {
			record.Damage += int(damage)
		}
	}
}
