package dungeon

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	asleep fsm.Name = "asleep"
	roar   fsm.Name = "roar"
	spent  fsm.Name = "spent"
	lapsed fsm.Name = "lapsed"

	roarTime stats.Duration = 70 // ticks
)

var (
	bosses      = ecs.NewQuery(components.Boss).Without(components.Dead)
	shots       = ecs.NewQuery(components.Projectile)
	onTheAttack = fsm.In(systems.Chase, systems.Windup, systems.Attack)
)

// boss is warded against every blow, except while it is spent after an attack.
// Each phase is a row of stats, which says what the attack is made of.
var boss = systems.Behaviour{
	Components: systems.Mobile.With(components.Boss, components.Route, components.Health), // even if edited stats give it none
	Wary:       true,
	Machine: systems.Mortal([]systems.State{
		{Name: asleep, Enter: ward},
		{Name: roar, Enter: beginPhase},
		{Name: systems.Chase, Enter: func(a systems.Actor) { ward(a); a.Rest() }, Update: stalk},
		{Name: vanish, Enter: blink},
		{Name: appear, Enter: crossArena},
		systems.WindingUp(),
		{Name: systems.Attack, Enter: func(a systems.Actor) { a.Wait(a.Stats.Attack.Active) }, Update: bombard},
		{Name: spent, Enter: tire},
	}, []systems.Transition{
		{From: fsm.In(asleep), To: roar, When: challenged},
		{To: asleep, When: systems.Not(challenged)},
		{To: roar, When: phaseOver},
		{From: onTheAttack, To: spent, When: systems.Actor.Struck},
		{From: fsm.In(systems.Chase), To: vanish, When: func(a systems.Actor) bool { return a.TimeUp() && a.Stats.Tower.Blink > 0 }},
		{From: fsm.In(vanish), To: appear, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Chase, appear), To: systems.Windup, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Windup), To: systems.Attack, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Attack), To: spent, When: systems.Actor.TimeUp},
		{From: fsm.In(roar, spent), To: systems.Chase, When: systems.Actor.TimeUp},
		{From: fsm.In(spent), To: systems.Chase, When: func(a systems.Actor) bool { return a.Health().Now <= bossOf(a).Floor }},
	}),
}

// mark warns of a blast on the floor, which no shield stops. It comes to nothing if the boss dies first.
var mark = systems.Behaviour{Machine: fsm.New([]systems.State{
	{Name: warning, Enter: func(a systems.Actor) { a.Wait(a.Stats.Attack.Windup) }},
	{Name: active, Final: true, Enter: func(a systems.Actor) {
		sting(a, a.Box())
		a.ExpireIn(a.Stats.Attack.Active)
	}},
	{Name: lapsed, Final: true, Enter: func(a systems.Actor) { a.ExpireIn(1) }},
}, []systems.Transition{
	{To: lapsed, When: func(a systems.Actor) bool { return bosses.Count(a.World.ECS) == 0 }},
	{To: active, When: systems.Actor.TimeUp},
})}

func bossOf(a systems.Actor) *components.BossData { return components.Boss.Get(a.World.ECS, a.Entity) }

func lairOf(a systems.Actor) (lair systems.Actor, ok bool) {
	for fight := range a.World.Actors(systems.Arenas) {
		if fight.Box().Contains(a.Centre()) {
			return fight, true
		}
	}
	return lair, false
}

func challenged(a systems.Actor) bool {
	lair, ok := lairOf(a)
	return ok && components.Arena.Get(a.World.ECS, lair.Entity).Locked
}

func ward(a systems.Actor) {
	a.Halt()
	components.Guard.Add(a.World.ECS, a.Entity, components.GuardData{AllRound: true})
}

// breakWards lets a shot that a hero has turned back through to a boss.
func breakWards(w *systems.World) {
	for _, hit := range components.Hit.Read(w.ECS) {
		if components.Boss.Has(w.ECS, hit.Target) && components.Projectile.Has(w.ECS, hit.By) && w.Actor(hit.By).Stats.Tower.BreaksWard {
			if a := w.Actor(hit.Target); fighting(a) {
				a.LowerGuard()
			}
		}
	}
}

// quenchShots bursts those of a boss that has just died, so that a fight once won cannot be lost.
func quenchShots(w *systems.World) {
	for _, death := range components.Died.Read(w.ECS) {
		if !components.Boss.Has(w.ECS, death.Entity) {
			continue
		}
		for shot := range shots.Each(w.ECS) {
			if components.Projectile.Get(w.ECS, shot).Firer == death.Entity {
				components.Spent.Add(w.ECS, shot, components.SpentData{})
			}
		}
	}
}

// trample hurts a hero under the hem of a boss that is on the attack.
func trample(w *systems.World) {
	for a := range w.Actors(bosses) {
		if fighting(a) {
			sting(a, a.Box().Grown(fixed.V(8, 4)))
		}
	}
}

func fighting(a systems.Actor) bool { return slices.Contains(onTheAttack, a.State()) }

func tire(a systems.Actor) {
	a.Halt()
	a.LowerGuard()
	a.Wait(a.Stats.Attack.Recover)
	bossOf(a).Floor = a.Health().Now - int(a.Stats.Tower.Boss.Opening)
}

func phaseOver(a systems.Actor) bool {
	phase := &a.Stats.Tower.Boss
	return phase.Next.ID != 0 && a.Health().Now <= int(phase.Until)
}

func beginPhase(a systems.Actor) {
	if phaseOver(a) {
		a.Become(a.Stats.Tower.Boss.Next.ID)
	}
	ward(a)
	a.Wait(roarTime)
}
