package scenes

import (
	"path/filepath"
	"testing"

	"threeroads/internal/crash"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/systems"
)

// brokenRules panics once the tick is under way.
type brokenRules struct{ after int }

func (b brokenRules) Time(system func(*systems.World), w *systems.World) {
	if system(w); w.Run().Ticks > b.after {
		panic("broken rules")
	}
}

// expectCrash runs work as the command line runs the loop, and returns the journal's replay.
func (s *session) expectCrash(journal string, work func()) *replay.Replay {
	if crash.In(s.T.TempDir(), "").Catch(func() error { work(); return nil }) == nil {
		s.T.Fatal("it did not crash")
	}
	must(s.T, s.Rescue())
	must(s.T, s.Journal.Close())
	loaded, err := replay.Load(journal)
	must(s.T, err)
	must(s.T, loaded.Verify())
	return loaded
}

func TestACrashInTheRulesOfAContinuedRunLeavesAllItsTicksAndTheOldSave(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Platformer)
	first.Frame(down(platform.KeyRight))
	first.Wait(30)
	saved := first.ticks()
	first.leaveLevel()
	first.Store.Flush()

	journal := filepath.Join(dir, "crash.replay")
	s := newSession(t, Config{Store: openStore(dir), Journal: replay.NewJournal(journal)})
	s.Choose("save.continue")
	s.Tap(platform.KeyEscape)
	s.Wait(10)
	before, game := s.ticks(), s.playing().Run.Game
	loaded := s.expectCrash(journal, func() {
		game.Timer = brokenRules{before}
		s.playing().Tick()
	})
	if saves := s.Store.Saves(); before <= saved || loaded.Result.Ticks != before || len(saves) != 1 || saves[0].Place.Ticks != saved {
		t.Errorf("saved at tick %d and crashed after %d, the replay has %d and the saves are %+v", saved, before, loaded.Result.Ticks, saves)
	}
}

func TestACrashInTheDrawingKeepsTheScoreAndTheRecording(t *testing.T) {
	journal, recording := filepath.Join(t.TempDir(), "crash.replay"), filepath.Join(t.TempDir(), "run.replay")
	s := newSession(t, Config{Store: store.Memory(store.Options{}), Journal: replay.NewJournal(journal), Record: recording}).start(level.Runner)
	s.Tap(platform.KeySpace)
	s.Wait(60)
	s.Window.OnPresent = func() { panic("broken driver") }
	loaded := s.expectCrash(journal, s.host.Window.Present)
	recorded, err := replay.Load(recording)
	must(t, err)
	if score := s.best().Score; score == 0 || score != loaded.Result.Score || recorded.Result != loaded.Result {
		t.Errorf("the best is %d, the journal ends %+v and the recording %+v", score, loaded.Result, recorded.Result)
	}
}

func TestTheNextLaunchSaysWhereTheReportIsWithoutStoppingPlay(t *testing.T) {
	report := crash.Report{Log: `C:\Users\Iñés Fernández\AppData\Local\threeroads\crashes\2027-01-02T101500Z-12345.log`, Traced: true}
	s := newSession(t, Config{})
	for _, code := range s.Words.Codes() {
		must(t, s.Words.Use(code))
		s.TellOf(report)
		s.Frame()
		s.ExpectToFit()
		s.Expect(" - " + s.Words.Text("crash.heading"))
		s.Choose("editor.close")
	}

	s.start(level.Dungeon).TellOf(report)
	if told := s.Notices.Waiting(); len(told) != 1 || told[0].Value != filepath.Dir(report.Log) || !s.Playing() {
		t.Errorf("in play it tells %v", told)
	}
}
