package systems

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
)

var invulnerable = ecs.NewQuery(components.Invulnerable)

// Damage is the one rule for what a hit does, to anything in any world. Nothing
// is hurt once the run is over.
func Damage(w *World) {
	for e := range invulnerable.Each(w.ECS) {
		if spell := components.Invulnerable.Get(w.ECS, e); spell.Ticks > 0 {
			spell.Ticks--
		} else {
			components.Invulnerable.Remove(w.ECS, e)
		}
	}
	if w.Run().Outcome != components.Unfinished {
		return
	}
	for _, hit := range components.Hit.Read(w.ECS) {
		if !components.Health.Has(w.ECS, hit.Target) || components.Dead.Has(w.ECS, hit.Target) {
			continue
		}
		switch target := w.Actor(hit.Target); {
		case target.guards(hit):
			target.AnnounceBy(components.Blocked, hit.By)
		case hit.Fatal || !components.Invulnerable.Has(w.ECS, hit.Target) && !w.Invincible(hit.Target):
			target.suffer(hit)
		}
	}
}

func (a Actor) suffer(hit components.HitData) {
	health, world := a.Health(), a.World.ECS
	health.Now = max(0, health.Now-int(hit.Damage))
	if hit.Fatal {
		health.Now = 0
	}
	health.Struck = true
	a.shove(hit.Direction, hit.Knockback.Num())
	a.AnnounceBy(components.Hurt, hit.By)
	if a.Team() != stats.Nature {
		hitStop := components.HitStop.Get(world)
		*hitStop = max(*hitStop, hit.HitStop.Ticks())
	}
	if health.Now == 0 {
		a.die(hit.By)
	} else if a.Stats.Invulnerable > 0 {
		a.Shelter(a.Stats.Invulnerable)
	}
}

func (a Actor) die(killer ecs.Entity) {
	components.Dead.Add(a.World.ECS, a.Entity, components.DeadData{})
	components.Blocker.Remove(a.World.ECS, a.Entity)
	if a.Player() == nil {
		a.ExpireIn(a.Stats.Corpse)
	}
	a.AnnounceBy(components.Died, killer)
}

// Shelter lets hits pass through it for at least a time.
func (a Actor) Shelter(time stats.Duration) {
	if spell := components.Invulnerable.Get(a.World.ECS, a.Entity); spell == nil || spell.Ticks < time.Ticks() {
		components.Invulnerable.Add(a.World.ECS, a.Entity, components.InvulnerableData{Ticks: time.Ticks()})
	}
}

// Heal gives back half hearts, never past the most that it can hold.
func (a Actor) Heal(halves int) {
	if health := a.Health(); health != nil {
		health.Now = min(health.Most, health.Now+halves)
	}
}

// Dead reports whether its health has run out.
func (a Actor) Dead() bool { return components.Dead.Has(a.World.ECS, a.Entity) }

// Struck reports whether it was hurt on the last tick.
func (a Actor) Struck() bool { return a.Health() != nil && a.Health().Struck }
