package scenes

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/scenes/run"
	"threeroads/scenes/tale"
)

// wait times an action up to the end of its first frame.
func (s *session) wait(watch baseline.Stopwatch, name string, action func()) {
	watch.Time(name, func() { action(); s.Frame() })
	must(s.T, s.Err())
}

// BenchmarkWaitsInMenus times each screen the first time in a session.
func BenchmarkWaitsInMenus(b *testing.B) {
	const ownLevels = 500
	watch, dir := baseline.NewStopwatch(b), b.TempDir()
	s := newSession(b, Config{DataDir: dir})
	s.Wait(sim.TicksPerSecond)
	s.wait(watch, "options", s.showOptions)
	s.wait(watch, "records", s.showRecords)
	s.wait(watch, "worlds", func() { must(b, s.showWorlds(s.roads.Offered[0])) })
	s.wait(watch, "title", func() { must(b, s.Title()) })
	must(b, os.Mkdir(s.folder(levelsFolder), 0o755))
	for i := range ownLevels {
		must(b, os.WriteFile(filepath.Join(s.folder(levelsFolder), strconv.Itoa(i)+".tmx"), s.roads.Offered[0].Levels[0].Source, 0o600))
	}
	s.wait(watch, "browser-of-500", s.showBrowser)
	watch.Frames("browsing-500", func(frame int) bool { s.Tap(platform.KeyPageDown); return frame == 2*sim.TicksPerSecond })
	s.wait(watch, "editor", func() { must(b, s.Edit("")) })
	must(b, s.Title())
	s.wait(watch, "new-story", s.beginStory)
}

// BenchmarkWaitsInLevels times each world in a session of its own.
func BenchmarkWaitsInLevels(b *testing.B) {
	watch := baseline.NewStopwatch(b)
	for _, world := range level.Worlds() {
		s, name := newSession(b, Config{Seed: new(uint64(run.DefaultSeed))}), string(world)
		s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Rewind = true })
		s.wait(watch, name+"-open", func() { s.start(world) })
		s.Wait(sim.TicksPerSecond)
		s.wait(watch, name+"-save", s.playing().Bookmark)
		s.wait(watch, name+"-rewind", func() { s.Frame(down(platform.KeyZ)) })
		s.Frame(up(platform.KeyZ))
		s.wait(watch, name+"-restart", s.playing().Restart)
		s.playThrough(s.proof())
		s.wait(watch, name+"-results", s.playing().ShowResults)
		s.Store.Flush()
	}
}

// BenchmarkWaitsInTown goes to each of its maps for the first time, and takes the slowest.
func BenchmarkWaitsInTown(b *testing.B) {
	watch, s := baseline.NewStopwatch(b), newSession(b, Config{})
	tale.Begin(s.Host)
	s.wait(watch, "town-open", s.resumeStory)
	kit, err := level.ShippedKit()
	must(b, err)
	maps, err := kit.Levels(level.Town)
	must(b, err)
	watch.Frames("every-town-map", func(i int) bool {
		progress := tale.Read(s.Host)
		progress.Map = maps[i].ID
		s.CloseLevel()
		tale.Keep(s.Host, progress)
		s.resumeStory()
		s.Frame()
		return i == len(maps)-1
	})
	must(b, s.Err())
}

// BenchmarkWaitsOnTheSiege takes the heaviest run there is, and continues it and seeks through it.
func BenchmarkWaitsOnTheSiege(b *testing.B) {
	proof := newSession(b, Config{}).start(level.Horde).proof()
	watch, s := baseline.NewStopwatch(b), newSession(b, Config{Seed: &proof.Seed}).start(level.Horde)
	s.playThrough(proof)
	s.playing().Bookmark()
	s.CloseLevel()
	s.Store.Flush()
	must(b, s.Title())
	watch.Frames("continue", func(frame int) bool {
		if frame == 0 {
			s.Point("save.continue")
			s.Tap(platform.KeyEnter)
		}
		s.Frame()
		return s.playing() != nil
	})
	seek := func(name string, frames int) {
		must(b, s.Watch(proof))
		s.Wait(frames)
		film := s.Showing().(watched).film
		watch.Frames(name, func(int) bool { arrived := film.Seek(film.End()); s.draw(); return arrived })
	}
	if s.ticks() != proof.Result.Ticks {
		b.Fatalf("it continued at tick %d of %d", s.ticks(), proof.Result.Ticks)
	}
	s.wait(watch, "watch", func() { must(b, s.Watch(proof)) })
	seek("seek-to-the-end-at-once", 0)
	seek("seek-to-the-end-after-20s", 20*sim.TicksPerSecond)
}

func (s *session) proof() *replay.Replay {
	proof, err := replay.Proof(s.playing().Level())
	must(s.T, err)
	return proof
}

// playThrough steps the open level with the commands of a replay.
func (s *session) playThrough(recorded *replay.Replay) {
	for _, commands := range commandsOf(recorded) {
		s.playing().Step(commands)
	}
}

func commandsOf(recorded *replay.Replay) (all []command.Set) {
	for frames := recorded.Frames(); frames.Next(); {
		all = append(all, frames.Commands)
	}
	return all
}
