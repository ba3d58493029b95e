package platformer

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	roar   fsm.Name = "roar"
	crouch fsm.Name = "crouch"
	charge fsm.Name = "charge"
	winded fsm.Name = "winded"
	summon fsm.Name = "summon"
	slam   fsm.Name = "slam"
)

// master is the boss. Each phase is a row of stats that adds an attack, and he
// takes those he has in turn, the newest first. No blow staggers him, so he
// must be dodged.
var master = systems.Behaviour{
	Components: watcher.With(components.Turn),
	Machine: systems.Mortal([]systems.State{
		{Name: idle, Update: systems.Actor.Halt},
		{Name: roar, Enter: beginPhase},
		{Name: systems.Chase, Enter: systems.Actor.Rest, Update: stalk},
		{Name: systems.Windup, Enter: func(a systems.Actor) { warn(a, &a.Stats.Attack) }},
		systems.Attacking(strike),
		{Name: crouch, Enter: func(a systems.Actor) { warn(a, &a.Stats.Master.Charge) }},
		{Name: charge, Enter: startCharge, Update: func(a systems.Actor) { advance(a, a.Stats.ChaseSpeed.Num()) }, Exit: systems.Actor.Sheathe},
		{Name: winded, Enter: func(a systems.Actor) { a.Wait(a.Stats.Master.Charge.Recover) }, Update: systems.Actor.Halt},
		{Name: summon, Enter: func(a systems.Actor) { warn(a, &a.Stats.Master.Slam) }},
		{Name: slam, Enter: sendShockwaves},
	}, []systems.Transition{
		{To: roar, When: outgrown},
		{From: fsm.In(idle), To: roar, When: systems.Both(systems.Actor.SeesPlayer, penned)},
		{From: fsm.In(systems.Chase), To: systems.Windup, When: systems.Both(next(strike), systems.Actor.InRange)},
		{From: fsm.In(systems.Chase), To: crouch, When: systems.Both(next(charge), systems.Actor.TimeUp)},
		{From: fsm.In(systems.Chase), To: summon, When: systems.Both(next(slam), systems.Actor.TimeUp)},
		{From: fsm.In(systems.Windup), To: strike, When: systems.Actor.TimeUp},
		{From: fsm.In(crouch), To: charge, When: systems.Actor.TimeUp},
		{From: fsm.In(charge), To: winded, When: systems.Actor.TimeUp},
		{From: fsm.In(summon), To: slam, When: systems.Actor.TimeUp},
		{From: fsm.In(roar, strike, winded, slam), To: systems.Chase, When: systems.Actor.TimeUp},
	}),
}

var masters = ecs.NewQuery(components.Turn, components.Sight).Without(components.Dead)

// RousedMaster returns the boss, if he is fighting.
func RousedMaster(w *systems.World) (systems.Actor, bool) {
	for a := range w.Actors(masters) {
		if a.State() != idle {
			return a, true
		}
	}
	return systems.Actor{}, false
}

// glance turns every blow off the Master while he roars, and a plunge off his
// crown unless he is winded. The knight still bounces, which is a way past him
// but no way to win.
func glance(w *systems.World) {
	hits := components.Hit.Read(w.ECS)
	for i, hit := range hits {
		boss, roused := RousedMaster(w)
		if !roused || boss.Entity != hit.Target || !components.Player.Has(w.ECS, hit.By) {
			continue
		}
		if knight := w.Actor(hit.By); boss.State() == roar || knight.State() == plunge && boss.State() != winded {
			hits[i].Target = ecs.Entity{}
			knight.AnnounceBy(components.Blocked, boss.Entity)
		}
	}
}

// penned is false while he stands in an arena that has yet to lock.
func penned(a systems.Actor) bool {
	for fight := range a.World.Actors(systems.Arenas) {
		if fight.Box().Contains(a.Centre()) {
			return components.Arena.Get(a.World.ECS, fight.Entity).Locked
		}
	}
	return true
}

func outgrown(a systems.Actor) bool {
	phase := &a.Stats.Master
	return phase.Next.ID != 0 && a.Health().Now <= int(phase.At)
}

func beginPhase(a systems.Actor) {
	if outgrown(a) {
		a = a.Become(a.Stats.Master.Next.ID)
	}
	*turns(a) = 0
	a.Halt()
	a.Wait(a.Stats.Master.Roar)
}

// next returns the condition that an attack is the one whose turn it is.
func next(attack fsm.Name) func(systems.Actor) bool {
	return func(a systems.Actor) bool {
		known := make([]fsm.Name, 0, 3)
		if a.Stats.Master.Slam.Shot.ID != 0 {
			known = append(known, slam)
		}
		if a.Stats.Master.Charge.Damage > 0 {
			known = append(known, charge)
		}
		known = append(known, strike)
		return known[*turns(a)%len(known)] == attack
	}
}

func stalk(a systems.Actor) {
	faceQuarry(a)
	if a.InRange() {
		a.Halt()
	} else {
		advance(a, a.Stats.Speed.Num())
	}
}

func warn(a systems.Actor, attack *stats.Attack) {
	*turns(a)++
	faceQuarry(a)
	a.Halt()
	a.Wait(attack.Windup)
}

func startCharge(a systems.Actor) {
	a.Wait(a.Stats.Master.Charge.Active)
	a.Strike(&a.Stats.Master.Charge)
}

func sendShockwaves(a systems.Actor) {
	a.Wait(a.Stats.Master.Slam.Recover)
	for _, side := range [...]int{-1, 1} {
		a.Fire(a.Stats.Master.Slam.Shot.ID, fixed.V(side, 0)).Teleport(*a.Position())
	}
}
