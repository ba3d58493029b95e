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
	placeTries  = 8   // for a spirit; one that finds no street does not come
	waveHealing = 2   // half hearts
)

// screen is the size of what the players see, with room for a spirit to stand unseen at each side.
var screen = fixed.V(480+80, 270+100)

var spirits = ecs.NewQuery(components.Crowd)

// Endless reports whether the level goes on for as long as the heroes do. A siege has a goal: the dawn.
func Endless(w *systems.World) bool { return systems.Goals.Count(w.ECS) == 0 }

// LastStand reports whether a siege has come to its last wave, which ends only with its boss.
func LastStand(w *systems.World) bool { return !Endless(w) && siege(w).Wave >= len(Tuning(w).Waves)-1 }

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
	if w.Run().Outcome != components.Unfinished {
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

// entrance is a place for those who must come.
func (s *streets) entrance(w *systems.World) fixed.Vec {
	if feet, found := s.outOfSight(w, placeTries*placeTries); found {
		return feet
	}
	return Home(w) // a map smaller than the screen has nowhere to hide
}

// outOfSight looks for a point just off the screen from which a hero can be reached.
func (s *streets) outOfSight(w *systems.World, tries int) (feet fixed.Vec, found bool) {
	var sum fixed.Vec
	var heroes fixed.Num
	for player := range w.Actors(systems.LivingPlayers) {
		sum, heroes = sum.Add(*player.Position()), heroes+1
	}
	bounds, random := w.Grid.Bounds(), w.Random()
	// As the camera does, the screen stops at the map's edges.
	left := max(-2*systems.Tile, min(sum.X/max(1, heroes)-screen.X/2, bounds.Max.X+2*systems.Tile-screen.X))
	top := max(-2*systems.Tile, min(sum.Y/max(1, heroes)-screen.Y/2, bounds.Max.Y+2*systems.Tile-screen.Y))
	for range tries {
		along, side := fixed.Num(random.Below(int(screen.X+screen.Y))), fixed.Num(random.Below(2))
		if feet = (fixed.Vec{X: left + along, Y: top + side*screen.Y}); along >= screen.X {
			feet = fixed.Vec{X: left + side*screen.X, Y: top + along - screen.X}
		}
		if bounds.Contains(feet) && s.flow.Reaches(systems.CellAt(feet)) {
			return feet, true
		}
	}
	return feet, false
}
