package store

import (
	"os"
	"path/filepath"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func expectFault(t *testing.T, s *Store, kind FaultKind) Fault {
	t.Helper()
	faults := s.TakeFaults()
	if len(faults) != 1 || faults[0].Kind != kind {
		t.Fatalf("got %v, want one fault: %s", faults, kind)
	}
	return faults[0]
}

func TestSettingsAndBestsOutlastTheSession(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	first, chosen := Open(dir), Settings{Language: "gl", Volume: 0, Fullscreen: true}
	first.SetSettings(chosen)
	for _, run := range []Best{{Score: 50}, {Score: 20, WinTicks: 900}, {Score: 30, WinTicks: 1000}, {Score: 10}} {
		first.AddRun("crypt", run)
	}
	second := Open(dir)
	if second.Settings() != chosen || second.Best("crypt") != (Best{50, 900}) || first.TakeFaults() != nil || second.TakeFaults() != nil {
		t.Errorf("got %+v and %+v", second.Settings(), second.Best("crypt"))
	}
}

func TestTwoCopiesOfTheGameKeepEachOthersBests(t *testing.T) {
	dir := t.TempDir()
	one, two := Open(dir), Open(dir)
	one.AddRun("a", Best{Score: 1})
	two.AddRun("b", Best{Score: 2})
	if s := Open(dir); s.Best("a").Score != 1 || s.Best("b").Score != 2 {
		t.Errorf("got %v", s.bests.data)
	}
}

func TestEachDamagedFileIsSetAsideWhole(t *testing.T) {
	dir := t.TempDir()
	kept := map[string]string{}
	for _, damage := range []string{
		"", `{"version":1,"data":{"vol`, `{}`, `{"version":1,"data":{"volume":99}}`, `{"version":1,"data":{"colour":1}}`, `{"version":1} x`,
	} {
		write(t, filepath.Join(dir, "settings.json"), damage)
		s := Open(dir)
		kept[expectFault(t, s, Damaged).Path] = damage
		if s.Settings() != DefaultSettings() {
			t.Errorf("%q gave %+v", damage, s.Settings())
		}
	}
	if len(kept) != 6 {
		t.Errorf("a damaged file replaced another: %v", kept)
	}
	for path, damage := range kept {
		expectFile(t, path, damage)
	}
}

func TestANewerVersionsFileIsNeverOverwritten(t *testing.T) {
	const newer = `{"version":2,"data":["anything"]}`
	for _, name := range []string{"settings.json", "scores.json"} {
		dir := t.TempDir()
		openedBefore := Open(dir)
		write(t, filepath.Join(dir, name), newer)
		for _, s := range []*Store{openedBefore, Open(dir)} {
			s.SetSettings(Settings{Volume: 1})
			s.AddRun("a", Best{Score: 5})
			expectFault(t, s, Newer)
			expectFile(t, filepath.Join(dir, name), newer)
			if s.Settings().Volume != 1 || s.Best("a").Score != 5 {
				t.Error("the change did not last for the session")
			}
		}
	}
}

func TestAFailedSaveIsReportedAndPlayGoesOn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	s := Open(dir)
	write(t, dir, "a file where the folder should be")
	s.SetSettings(Settings{Volume: 3})
	if expectFault(t, s, Unsaved); s.Settings().Volume != 3 {
		t.Error("the change was dropped")
	}
}

func TestVersionOneFilesOpen(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "settings.json"), `{"version":1,"data":{"language":"ru"}}`)
	write(t, filepath.Join(dir, "scores.json"), `{"version":1,"data":{"runner/coast":{"score":7,"win_ticks":8}}}`)
	if s := Open(dir); s.Settings() != (Settings{Language: "ru", Volume: 7}) || s.Best("runner/coast") != (Best{7, 8}) {
		t.Errorf("got %+v, %v, %v", s.Settings(), s.bests.data, s.TakeFaults())
	}
}
