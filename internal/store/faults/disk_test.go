package faults

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"threeroads/internal/board"
	"threeroads/internal/store"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
)

func makeReadOnly(t *testing.T, dir string) (undo func()) {
	must(t, os.Chmod(dir, 0o500))
	undo = func() { must(t, os.Chmod(dir, 0o700)) }
	t.Cleanup(undo)
	return undo
}

func TestOnAFullOrReadOnlyDiskTheOldSaveSurvivesAndTheNewIsWrittenLater(t *testing.T) {
	for name, obstruct := range map[string]func(*testing.T, string) func(){
		"read-only":           makeReadOnly,
		"full":                func(t *testing.T, _ string) func() { return limitFiles(t, 0) },
		"full partway":        func(t *testing.T, dir string) func() { return limitFiles(t, uint64(len(read(t, fileIn(dir))))) },
		"full in the journal": func(t *testing.T, _ string) func() { return limitFiles(t, 6000) },
	} {
		t.Run(name, func(t *testing.T) {
			dir, r := played(t)
			relieve := obstruct(t, dir)
			doomed, patient := open(dir), open(dir)
			for _, s := range []*store.Store{doomed, patient} {
				s.SetNote("diary", strings.Repeat("rain ", 20_000), 0) // which needs the file to grow
				save(s, 2, r)
				expectFaults(t, s, store.Unsaved)
				expectSave(t, s, 2)
			}
			if doomed.Close() == nil {
				t.Error("quitting did not say that the save was lost")
			}
			expectSaveOnDisk(t, dir, 1)
			relieve()
			must(t, patient.Close())
			expectSaveOnDisk(t, dir, 2)
		})
	}
}

func TestWithNowhereToSaveThePlayerIsToldAndPlaysOn(t *testing.T) {
	dir := t.TempDir()
	makeReadOnly(t, dir)
	s := open(filepath.Join(dir, "data"))
	save(s, 1, storetest.Play(t, storetest.Track(t), 60))
	expectFaults(t, s, store.Unreadable)
	expectSave(t, s, 1)
	must(t, s.Close())
}

func TestADamagedDatabaseIsSetAsideAndItsBackupOffered(t *testing.T) {
	const page = 4096
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":     func([]byte) []byte { return []byte{} },
		"cut short":   func(file []byte) []byte { return file[:len(file)/2] },
		"overwritten": func(file []byte) []byte { return bytes.Repeat([]byte("junk"), len(file)/4) },
		"holed":       func(file []byte) []byte { clear(file[len(file)-2*page:]); return file },
	} {
		t.Run(name, func(t *testing.T) {
			dir, r := played(t)
			damaged := damage(read(t, fileIn(dir)))
			must(t, os.WriteFile(fileIn(dir), damaged, 0o600))
			s := open(dir)
			aside := expectFaults(t, s, store.Damaged)[0].Path
			// Sessions that put off the answer make backups of their own, which must not push the offered one out.
			for range 4 {
				s.Add("coins", 1)
				must(t, s.Close())
				s = open(dir)
			}
			if s.Offer().IsZero() || s.HasSave() {
				t.Fatal("no backup is on offer, or it was restored unasked")
			}
			since := s.Profile()
			s.AnswerOffer(true)
			expectSave(t, s, 1)
			if runs, err := s.Page(board.Of(r), store.ByScore, 0, 10); len(runs) != 1 || !s.Offer().IsZero() {
				t.Errorf("the board has %v (%v), and the offer is %v", runs, err, s.Offer())
			}
			if s.Choose(since); s.Count("coins") != 4 {
				t.Error("what was played since the damage is lost")
			}
			if must(t, s.Close()); !bytes.Equal(read(t, aside), damaged) {
				t.Error("the damaged file was changed")
			}
		})
	}
}

func TestADamagedBackupIsPassedOver(t *testing.T) {
	dir, r := played(t)
	s := open(dir)
	save(s, 2, r)
	must(t, s.Close())
	backups, err := filepath.Glob(filepath.Join(dir, "backups", "*"))
	must(t, err)
	for _, path := range []string{fileIn(dir), backups[len(backups)-1]} {
		must(t, os.WriteFile(path, []byte("this is not a database"), 0o600))
	}
	s = open(dir)
	s.AnswerOffer(true)
	expectSave(t, s, 1)
	must(t, s.Close())
}

func TestANewerVersionsDatabaseIsRefusedUntouched(t *testing.T) {
	dir, r := played(t)
	openedBefore := open(dir)
	openedBefore.Flush()
	must(t, storetest.Exec("sqlite", fileIn(dir), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE); DROP TABLE bests`))
	newer := read(t, fileIn(dir))
	for _, s := range []*store.Store{openedBefore, open(dir)} {
		save(s, 2, r)
		expectFaults(t, s, store.Newer)
		expectSave(t, s, 2)
		if must(t, s.Close()); !bytes.Equal(read(t, fileIn(dir)), newer) {
			t.Error("it was changed")
		}
	}
}

func TestTwoCopiesOfTheGameShareAFolderFromItsFirstLaunch(t *testing.T) {
	const each = 10
	dir, track := t.TempDir(), storetest.Track(t)
	var copies sync.WaitGroup
	for copied := range 2 {
		copies.Go(func() {
			s := open(dir)
			var last store.Save
			for i := range each {
				r := storetest.Play(t, track, 30+copied*each+i)
				s.Add("coins", 1)
				s.AddRun(r)
				last = s.Autosave(last, "slot", store.Place{}, r)
				s.Flush()
			}
			if err, faults := s.Close(), s.TakeFaults(); err != nil || faults != nil {
				t.Errorf("copy %d: %v, %v", copied, err, faults)
			}
		})
	}
	copies.Wait()
	s := open(dir)
	runs, err := s.Page(board.For(track), store.ByScore, 0, 100)
	if len(runs) != 2*each || s.Count("coins") != 2*each || len(s.Saves()) != 2 || len(s.Profiles()) != 1 {
		t.Errorf("%d runs (%v), %d coins, %d saves and %d profiles", len(runs), err, s.Count("coins"), len(s.Saves()), len(s.Profiles()))
	}
	must(t, s.Close())
}

func TestSavingDoesNotWaitForTheDisk(t *testing.T) {
	dir, r := played(t)
	s := open(dir)
	s.Flush()
	other, err := db.OpenFile(t.Context(), fileIn(dir))
	must(t, err)
	// While this holds the file's lock, a call that waited for the disk could only fail.
	must(t, other.Write(t.Context(), func(*db.Tx) error {
		save(s, 2, r)
		s.AddRun(r)
		expectSave(t, s, 2)
		return nil
	}))
	must(t, other.Close())
	expectFaults(t, s)
	must(t, s.Close())
	expectSaveOnDisk(t, dir, 2)
}
