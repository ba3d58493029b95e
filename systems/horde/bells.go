package horde

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	chordSpread = fixed.One / 30 // of a turn, between the notes of a chord
	emberTicks  = 12             // between the fires of a trail
)

// note is the tower bell's shot.
var note = systems.Behaviour{Machine: systems.Still, Components: systems.Mobile.With(components.Projectile, components.Piercing), Flying: true}

var orbiters = ecs.NewQuery(components.Orbit)

// ringBells sounds the tower bell whenever it is ready and a foe is in range, and the abbey bell on Attack.
func ringBells(w *systems.World) {
	if !besieged(w) {
		return
	}
	for a := range w.Actors(systems.LivingPlayers) {
		r, tuning := Ringer(a), &a.Stats.Horde
		r.ChimeRest, r.TollRest, r.DashRest, r.EmberRest = max(0, r.ChimeRest-1), max(0, r.TollRest-1), max(0, r.DashRest-1), max(0, r.EmberRest-1)
		if r.ChimeRest == 0 && chime(a) {
			r.ChimeRest = Rest(a, tuning.Chime)
		}
		if r.TollRest == 0 && a.Player().Held.Has(command.Attack) {
			toll(a)
			r.TollRest = Rest(a, tuning.Toll)
		}
		if r.EmberRest == 0 && a.Travel() != (fixed.Vec{}) {
			if ember, left := leave(a, stats.Embers); left {
				ember.ExpireIn(ember.Stats.Lifetime * stats.Duration(100+boost(w, stats.Embers)) / 100)
				r.EmberRest = emberTicks
			}
		}
	}
}

// Rest is the ticks that a bell needs between rings, as its hero now stands.
func Rest(a systems.Actor, bell stats.Bell) int {
	tempo := 100 + boost(a.World, stats.Tempo)
	if a.State() == systems.Idle {
		tempo += boost(a.World, stats.Vigil)
	}
	return max(1, bell.Every.Ticks()*100/tempo)
}

// chime sends a fan of notes at the nearest foe. Every second one goes to an elite, if any is in range.
func chime(a systems.Actor) (rung bool) {
	w, bell := a.World, a.Stats.Horde.Chime
	var aim sighting
	if Ringer(a).Chimes%2 == 1 {
		for foe := range w.Actors(Elites) {
			aim.consider(a, foe, bell.Range.Num())
		}
	}
	// Looking close by first spares a search through the whole crowd.
	for halvings := 2; halvings >= 0 && !aim.found; halvings-- {
		reach := bell.Range.Num() >> halvings
		for foe := range w.Victims(around(a.Centre(), reach)) {
			aim.consider(a, foe, reach)
		}
	}
	if !aim.found {
		return false
	}
	for i := range min(maxCount, 1+boost(w, stats.Chord)) {
		side := fixed.Num((i+1)/2) * fixed.Num(1-i%2*2) // the first flies true, and the rest to each side in turn
		sound(a, aim.offset.Rotated(fixed.Turned(side*chordSpread)))
	}
	Ringer(a).Chimes++
	return true
}

// sighting is the nearest foe so far.
type sighting struct {
	offset fixed.Vec
	found  bool
}

func (s *sighting) consider(from, foe systems.Actor, reach fixed.Num) {
	offset := foe.Centre().Sub(from.Centre())
	if foe.Stats.Team == stats.Foes && offset != (fixed.Vec{}) && offset.Within(reach) && (!s.found || offset.Dot(offset) < s.offset.Dot(s.offset)) {
		*s = sighting{offset, true}
	}
}

// sound fires one note.
func sound(a systems.Actor, direction fixed.Vec) systems.Actor {
	fired := a.Fire(Tuning(a.World).Chime.Kind.ID, direction)
	components.Piercing.Get(a.World.ECS, fired.Entity).Left = boost(a.World, stats.Pierce)
	return fired
}

func around(centre fixed.Vec, reach fixed.Num) fixed.Box {
	return fixed.Box{Min: centre, Max: centre}.Grown(fixed.Vec{X: reach, Y: reach})
}

// toll sends a ring of sound out from a hero, whatever rang it.
func toll(a systems.Actor) {
	w := a.World
	w.Spawn(Tuning(w).Toll.Kind.ID, *a.Position())
	leave(a, stats.Echo)
	beckon(w, *a.Position(), fixed.Int(boost(w, stats.Undertow)))
	a.Announce(components.Tolled)
}

// circle carries the coast bell, and its copies, round each living hero.
func circle(w *systems.World) {
	bell, count := Tuning(w).Orbit, min(maxCount, 1+boost(w, stats.Carillon))
	turn := fixed.Int(siege(w).Clock) / fixed.Num(max(1, bell.Every.Ticks()))
	for player := range w.Actors(systems.Players) {
		place := func(i int) fixed.Vec {
			return player.Position().Add(fixed.Turned(turn + fixed.Int(i)/fixed.Num(count)).Scale(bell.Range.Num()))
		}
		have := 0
		for a := range w.Actors(orbiters) {
			switch orbit := components.Orbit.Get(w.ECS, a.Entity); {
			case !w.ECS.Alive(orbit.Round) || orbit.Round == player.Entity && player.Dead():
				w.ECS.Destroy(a.Entity)
			case orbit.Round == player.Entity:
				*a.Position(), have = place(orbit.Place), have+1
			}
		}
		for ; have < count && !player.Dead(); have++ {
			components.Orbit.Set(w.ECS, w.Spawn(bell.Kind.ID, place(have)).Entity, components.OrbitData{Round: player.Entity, Place: have})
		}
	}
}
