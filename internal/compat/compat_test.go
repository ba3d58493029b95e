package compat

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
)

// eachSample visits the samples of a file, and fails if the latest version has none.
func eachSample(t *testing.T, name string, latest int, check func(t *testing.T, path string)) {
	for version := 1; version <= latest; version++ {
		t.Run(fmt.Sprint("version ", version), func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("testdata", fmt.Sprint(version), name))
			storetest.Must(t, err)
			path := filepath.Join(t.TempDir(), name) // opening may migrate it
			storetest.Must(t, os.WriteFile(path, data, 0o600))
			check(t, path)
		})
	}
}

func openBeside(t *testing.T, path string) *store.Store {
	s := store.Open(filepath.Dir(path), store.Options{})
	t.Cleanup(func() {
		if err, faults := s.Close(), s.TakeFaults(); err != nil || faults != nil {
			t.Error(err, faults)
		}
	})
	return s
}

// expectRun checks what any rules can read of the sample run: its result, its map and its ghost.
func expectRun(t *testing.T, r *replay.Replay, err error) {
	t.Helper()
	storetest.Must(t, err)
	frames := r.Frames()
	for frames.Next() {
	}
	if r.Result.Outcome != "won" || r.Result.Score != 500 || frames.Poses[0].X != r.Result.X || r.Result.X < 48 {
		t.Errorf("it ends at %+v with %+v", frames.Poses[0], r.Result)
	}
	_, err = level.Parse("hall.tmx", []byte(r.Map))
	storetest.Must(t, err)
}

func TestEveryVersionOfTheDatabaseOpens(t *testing.T) {
	eachSample(t, "threeroads.db", db.Version, func(t *testing.T, path string) {
		s := openBeside(t, path)
		if s.Profile().Name != "Uxía" || s.Count("purse") != 12 || s.Most("floor") != 3 || s.Note("outfit") != "red" || s.Stats(level.Dungeon).Find("hero").Health != 20 {
			t.Errorf("%+v has lost her progress or her stats", s.Profile())
		}
		save := s.Saves()[0]
		if save.Place.Checkpoint != (sim.Checkpoint{Passed: 1, X: 2, Y: 3, Hearts: 4, Score: 5, Coins: 6}) {
			t.Errorf("the save is %+v", save)
		}
		r, err := s.SavedRun(save)
		expectRun(t, r, err)
		boards, err := s.Boards()
		storetest.Must(t, err)
		runs, err := s.Page(boards[0], store.ByTime, 0, 10)
		if len(runs) != 1 || runs[0].Name != "Uxía" || s.Best(boards[0]).Score != 500 {
			t.Fatalf("the board is %+v (%v)", runs, err)
		}
		r, err = s.Replay(runs[0])
		expectRun(t, r, err)
	})
}

func TestEveryVersionOfTheSettingsOpens(t *testing.T) {
	eachSample(t, "settings.json", store.SettingsVersion, func(t *testing.T, path string) {
		if got := openBeside(t, path).Settings(); got.Language != "gl" || got.Volume != 3 || !got.Fullscreen || !got.SoundCues {
			t.Errorf("got %+v", got)
		}
	})
}

func TestEveryVersionOfAReplayOpens(t *testing.T) {
	eachSample(t, "hall.replay", replay.Format, func(t *testing.T, path string) {
		r, err := replay.Load(path)
		expectRun(t, r, err)
	})
}

func TestEveryVersionOfACrashsJournalOpensUnderItsOwnRulesAndIsRefusedByNameUnderOthers(t *testing.T) {
	const sampleRules = 1
	eachSample(t, "journal.replay", replay.Format, func(t *testing.T, path string) {
		r, err := replay.Load(path)
		if sim.RulesVersion == sampleRules {
			expectRun(t, r, err)
		} else if err == nil || !strings.Contains(err.Error(), "rules") {
			t.Errorf("got %v", err)
		}
	})
}

func TestEveryVersionOfALevelOpensAndPlays(t *testing.T) {
	eachSample(t, "hall.tmx", level.Format, func(t *testing.T, path string) {
		lvl, err := level.Load(path)
		storetest.Must(t, err)
		_, err = sim.New(sim.Setup{Level: lvl})
		if err != nil || lvl.World != level.Dungeon || lvl.Width != 7 || lvl.Cells[0] != level.Solid || len(lvl.Objects) != 2 {
			t.Errorf("got %+v (%v)", lvl, err)
		}
	})
}
