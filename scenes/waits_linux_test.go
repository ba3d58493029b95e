package scenes

import (
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/internal/timeline"
)

// cpuTime is this thread's, so it leaves out other processes and the store's work in the background.
func cpuTime(b *testing.B) time.Duration {
	var now unix.Timespec
	must(b, unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now))
	return time.Duration(now.Nano())
}

// BenchmarkWaits times what a player waits for, each the first time in a session, up to its first frame.
func BenchmarkWaits(b *testing.B) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	wait := func(s *session, name string, action func()) {
		start := cpuTime(b)
		action()
		s.Frame()
		b.ReportMetric((cpuTime(b)-start).Seconds()*1000, "ms-"+name)
		must(b, s.Err())
	}
	b.ReportMetric(0, "ns/op")
	s := newSession(b, Config{})
	wait(s, "options", s.showOptions)
	wait(s, "records", s.showRecords)
	wait(s, "worlds", func() { must(b, s.showWorlds(s.roads.Offered[0])) })
	wait(s, "title", func() { must(b, s.Title()) })
	for _, world := range level.Worlds() {
		s, name := newSession(b, Config{}), string(world)
		wait(s, name+"-open", func() { s.start(world) })
		s.Wait(60)
		wait(s, name+"-save", s.playing().Bookmark)
		s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Rewind = true })
		wait(s, name+"-rewind", func() { s.Window.Events = []platform.Event{down(platform.KeyZ)} })
		s.Frame(up(platform.KeyZ))
		wait(s, name+"-restart", s.playing().Restart)
		proof, err := replay.Proof(s.playing().Level())
		must(b, err)
		wait(s, name+"-watch", func() { must(b, s.Watch(proof)) })
		line := timelineOf(b, proof)
		wait(s, name+"-seek", func() { line.Seek(line.End(), line.End()) })
	}
}

func timelineOf(b *testing.B, recorded *replay.Replay) *timeline.Timeline {
	setup, err := recorded.Setup()
	must(b, err)
	game, err := sim.New(setup)
	must(b, err)
	return timeline.New(game, commandsOf(recorded))
}

func commandsOf(recorded *replay.Replay) (all []command.Set) {
	for frames := recorded.Frames(); frames.Next(); {
		all = append(all, frames.Commands)
	}
	return all
}

// BenchmarkAnHourOfPlay plays each world's first proof again and again, drawing one frame a
// second, and reports how much the heap grew after the first ten minutes.
func BenchmarkAnHourOfPlay(b *testing.B) {
	const minute = 60 * sim.TicksPerSecond
	b.ReportMetric(0, "ns/op")
	for _, world := range level.Worlds() {
		s := newSession(b, Config{}).start(world)
		proof, err := replay.Proof(s.playing().Level())
		must(b, err)
		commands, at := commandsOf(proof), 0
		heapAfter := func(ticks int) float64 {
			for tick := range ticks {
				if s.playing().Step(commands[at]); tick%sim.TicksPerSecond == 0 {
					s.draw()
				}
				if at++; at == len(commands) || s.playing().Run.Game.Over() {
					s.playing().Restart()
					at = 0
				}
			}
			s.Store.Flush()
			runtime.GC()
			runtime.GC() // pools keep their spares through one collection
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			return float64(memory.HeapAlloc) / (1 << 20)
		}
		early := heapAfter(10 * minute)
		b.ReportMetric(heapAfter(50*minute)-early, "MiB-grown-"+string(world))
	}
}
