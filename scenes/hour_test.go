package scenes

import (
	"runtime"
	"strings"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/store"
	"threeroads/scenes/run"
	"threeroads/systems/town"
)

const minute = 60 * sim.TicksPerSecond

// BenchmarkSteadyPlay counts the allocations in a second of each world, for the table of targets. Tests hold them to none.
func BenchmarkSteadyPlay(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for _, world := range level.AllWorlds() {
		s := newSession(b, Config{}).visit(world)
		s.Wait(sim.TicksPerSecond)
		b.ReportMetric(float64(alloctest.Count(sim.TicksPerSecond, func() { s.Frame() })), "allocs-"+string(world))
	}
}

// BenchmarkAnHourOfPlay reports how much the heap, and the number of textures and targets, grow from the tenth
// minute to the sixtieth. It leaves out the recording of commands, which grows by six to nine bytes a tick.
func BenchmarkAnHourOfPlay(b *testing.B) {
	defer func(usual int) { runtime.MemProfileRate = usual }(runtime.MemProfileRate)
	runtime.MemProfileRate = 32 << 10 // bytes, so that nothing as large as a recording escapes the profile
	for _, world := range level.Worlds() {
		b.Run("restarting/"+string(world), func(b *testing.B) { anHour(b, func(s *session) func() { return s.restarting(world) }) })
	}
	for _, on := range []struct {
		world level.World
		id    string
	}{{level.Runner, "endless"}, {level.Town, ""}, {level.Dungeon, "endless"}} {
		b.Run("unbroken/"+string(on.world), func(b *testing.B) { anHour(b, func(s *session) func() { return s.unbroken(on.world, on.id) }) })
	}
	b.Run("touring", func(b *testing.B) { anHour(b, (*session).touring) })
}

// anHour draws one frame a second.
func anHour(b *testing.B, begin func(*session) (tick func())) {
	dir := b.TempDir()
	s := newSession(b, Config{Store: openStore(dir), DataDir: dir, Seed: new(uint64(run.DefaultSeed))})
	tick := begin(s)
	after := func(ticks int) (heap, textures float64) {
		for i := range ticks {
			if tick(); i%sim.TicksPerSecond == 0 {
				s.draw()
			}
		}
		s.Store.Flush()
		must(b, s.Err())
		return liveHeap(), float64(s.Window.Textures)
	}
	heap, textures := after(10 * minute)
	laterHeap, laterTextures := after(50 * minute)
	runtime.KeepAlive(tick) // or the collector would take the whole game before the second count, and hide any leak
	runtime.KeepAlive(s)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(laterHeap-heap, "MiB-grown")
	b.ReportMetric(laterTextures-textures, "textures-grown")
}

// liveHeap is in MiB, less the recordings.
func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // pools keep their spares through one collection
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	live, sites := int64(memory.HeapAlloc), make([]runtime.MemProfileRecord, 1<<15)
	count, _ := runtime.MemProfile(sites, false)
	for _, site := range sites[:count] {
		for frames, more := runtime.CallersFrames(site.Stack()), true; more; {
			var frame runtime.Frame
			if frame, more = frames.Next(); strings.HasSuffix(frame.Function, "/replay.appendFrame") || strings.HasSuffix(frame.Function, "/replay.NewRecorder") {
				live -= site.InUseBytes()
			}
		}
	}
	return float64(live) / (1 << 20)
}

// restarting plays a world's first proof again and again, as far as five minutes, so that both counts find it at its start.
func (s *session) restarting(world level.World) func() {
	commands, at, ticks := commandsOf(s.start(world).proof()), 0, 0
	return func() {
		s.playing().Step(commands[at])
		if at, ticks = at+1, ticks+1; at == len(commands) || ticks%(5*minute) == 0 || s.playing().Run.Game.Over() {
			s.playing().Restart()
			at = 0
		}
	}
}

// unbroken mashes the buttons, invincible and able to rewind. Where floors lead on, it climbs one every half minute.
func (s *session) unbroken(world level.World, id string) func() {
	lvl, err := level.Shipped(world, id)
	must(s.T, err)
	s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Invincible, settings.Assists.Rewind = true, true })
	must(s.T, s.Play(lvl))
	if world == level.Town { // or the first sight of a map would count as growth, whenever the mashing chanced on it
		for _, street := range []string{"market", "shop", "market", "harbour"} {
			s.visitor().Enter(street)
			s.draw()
		}
	}
	p, mash, ticks := s.playing(), simtest.Mash(1), 0
	return func() {
		commands := command.Set{mash()[0]}
		if near, found := town.Near(p.Run.Game.Player(0)); found && near.Stats.Name == "bus" {
			commands[0] &^= command.Interact | command.Jump // or it would leave
		}
		if ticks++; ticks%(minute/2) == minute/4 && p.Run.Game.World.LeadsOn() {
			commands[0] |= command.Skip
		}
		p.Choose(commands)
		if s.tick(); s.playing() != p || p.Run.Game.Over() {
			s.T.Fatalf("the run ended after %d ticks, and led to %s", ticks, s.haunt())
		}
	}
}

// touring changes the scene every five seconds, in a round of a minute.
func (s *session) touring() func() {
	stops := []func(){
		s.showOptions, s.showRecords, s.showBrowser,
		func() { must(s.T, s.Edit("")) },
		func() { must(s.T, s.showWorlds(s.roads.Offered[0])) },
		func() {
			proof, err := replay.Proof(s.roads.Offered[0].Levels[0])
			must(s.T, err)
			must(s.T, s.Watch(proof))
		},
		s.beginStory, s.resumeStory,
	}
	for _, world := range level.Worlds() {
		stops = append(stops, func() { s.start(world).Tap(platform.KeySpace) })
	}
	ticks := 0
	return func() {
		if each := minute / len(stops); ticks%each == 0 {
			must(s.T, s.Title())
			stops[ticks/each%len(stops)]()
		}
		ticks++
		s.tick()
	}
}
