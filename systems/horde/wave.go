package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	maxArrivals = 100 // in one tick
	waveHealing = 2   // half hearts
)

var spirits = ecs.NewQuery(components.Crowd)

// Endless reports whether the level goes on for as long as the heroes do. A siege has a goal: the dawn.
func Endless(w *systems.World) bool { return systems.Goals.Count(w.ECS) == 0 }

// LastStand reports whether a siege has come to its last wave, which ends only with its boss.
func LastStand(w *systems.World) bool { return !Endless(w) && siege(w).Wave >= len(Tuning(w).Waves)-1 }

// besieged reports whether the fight is still on: it is not lost, and no dawn has come.
func besieged(w *systems.World) bool {
	return w.Run().Outcome == components.Unfinished && siege(w).Dawn == 0
}

// Wave is the one that has come. After the last, the elites and packs come round again and all else grows.
func Wave(w *systems.World) stats.Wave {
	tuning, number := Tuning(w), siege(w).Wave
	last := len(tuning.Waves) - 1
	wave, past := tuning.Waves[min(number, last)], stats.Count(max(0, number-last))
	wave.Crowd += past * tuning.Beyond.Crowd
	wave.Rate += past * tuning.Beyond.Rate
	wave.Toughness += past * tuning.Beyond.Toughness
	wave.Vigour += past * tuning.Beyond.Vigour
	again := &tuning.Waves[number%len(tuning.Waves)]
	wave.Elites, wave.Pack = again.Elites, again.Pack
	return wave
}

// direct keeps the siege's clock, and brings on each wave's dead.
func (s *streets) direct(w *systems.World) {
	if !besieged(w) {
		return
	}
	state := siege(w)
	if state.Clock >= Tuning(w).WaveLasts.Ticks() && !LastStand(w) {
		state.Wave, state.Clock = state.Wave+1, 0
	}
	wave := Wave(w)
	if state.Clock == 0 {
		s.beginWave(w, wave)
	}
	if PackAge(w) == 0 {
		s.loosePack(w, wave)
	}
	state.Clock++
	room := int(wave.Crowd)
	for table := range spirits.Tables(w.ECS) {
		room -= len(table.Entities())
	}
	due := int(wave.Rate)*state.Clock/stats.TicksPerSecond - int(wave.Rate)*(state.Clock-1)/stats.TicksPerSecond
	for range min(due, room, maxArrivals) {
		pick := w.Random().Weighted(len(wave.Kinds), func(i int) int { return int(wave.Kinds[i].Weight) })
		if feet, found := s.outOfSight(w, placeTries); found && pick >= 0 {
			setPace(toughen(w.Spawn(wave.Kinds[pick].Kind.ID, feet), wave.Toughness))
		}
	}
}

func (s *streets) beginWave(w *systems.World, wave stats.Wave) {
	siege(w).Score = w.Run().Score
	rally(w)
	for _, kind := range wave.Elites {
		toughen(w.Spawn(kind.ID, s.entrance(w)), wave.Vigour)
	}
	announce(w, components.WaveBegan)
}

func toughen(a systems.Actor, hundredths stats.Count) systems.Actor {
	if health := a.Health(); health != nil {
		health.Most = max(1, health.Most*int(hundredths)/100)
		health.Now = health.Most
	}
	return a
}

// setPace gives each spirit a speed of its own, within an eighth of its row's, so that no two walk as one.
func setPace(a systems.Actor) {
	speed := a.Stats.Speed.Num()
	components.Pace.Set(a.World.ECS, a.Entity, speed*7/8+fixed.Num(a.World.Random().Below(int(speed/4))))
}

func placeSpirit(a systems.Actor, _ *level.Object) error {
	setPace(a)
	return nil
}
