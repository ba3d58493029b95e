package faults

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/internal/store/storetest"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(saverVariable); dir != "" {
		saveUntilKilled(dir)
	}
	os.Exit(storetest.RunAsOrdinaryUser(m))
}

var must = storetest.Must

func open(dir string) *store.Store { return store.Open(dir, store.Options{FirstName: "Player"}) }

func fileIn(dir string) string { return filepath.Join(dir, "threeroads.db") }

// save replaces the newest save with one that is known by its number.
func save(s *store.Store, number int, r *replay.Replay) {
	var last store.Save
	if saves := s.Saves(); len(saves) > 0 {
		last = saves[0]
	}
	s.Add("saves", 1)
	s.Autosave(last, "slot", store.Place{Ticks: number}, r)
}

// played makes a folder that holds save 1 and one run.
func played(t *testing.T) (dir string, r *replay.Replay) {
	dir, r = t.TempDir(), storetest.Play(t, storetest.Track(t), 60)
	s := open(dir)
	save(s, 1, r)
	s.AddRun(r)
	must(t, s.Close())
	return dir, r
}

func expectSave(t *testing.T, s *store.Store, number int) {
	t.Helper()
	saves := s.Saves()
	if len(saves) != 1 || saves[0].Place.Ticks != number {
		t.Fatalf("the saves are %+v, want number %d", saves, number)
	}
	r, err := s.SavedRun(saves[0])
	must(t, err)
	must(t, r.Verify())
}

func expectSaveOnDisk(t *testing.T, dir string, number int) {
	t.Helper()
	s := open(dir)
	expectSave(t, s, number)
	expectFaults(t, s)
	must(t, s.Close())
}

func expectFaults(t *testing.T, s *store.Store, kinds ...store.FaultKind) []store.Fault {
	t.Helper()
	s.Flush()
	faults := s.TakeFaults()
	if !slices.EqualFunc(faults, kinds, func(f store.Fault, kind store.FaultKind) bool { return f.Kind == kind }) {
		t.Fatalf("the faults are %v, want %v", faults, kinds)
	}
	return faults
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}
