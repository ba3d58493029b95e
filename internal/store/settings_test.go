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

func TestEachDamagedFileIsSetAsideWhole(t *testing.T) {
	dir := t.TempDir()
	kept := map[string]string{}
	for _, damage := range []string{
		"", `{"version":1,"data":{"vol`, `{}`, `{"version":1,"data":{"volume":99}}`, `{"version":1,"data":{"colour":1}}`, `{"version":1} x`,
	} {
		write(t, filepath.Join(dir, "settings.json"), damage)
		s := open(t, dir)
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

func open(t *testing.T, dir string) *Store {
	s := Open(dir, Options{FirstName: "Player"})
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

func TestSettingsOutlastTheSession(t *testing.T) {
	dir, chosen := filepath.Join(t.TempDir(), "not", "yet"), DefaultSettings()
	chosen.Language, chosen.Volume, chosen.Fullscreen = "gl", 0, true
	open(t, dir).SetSettings(chosen)
	if got := open(t, dir).Settings(); got != chosen {
		t.Errorf("got %+v", got)
	}
}

func TestANewerVersionsSettingsAreNeverOverwritten(t *testing.T) {
	const newer = `{"version":2,"data":["anything"]}`
	dir := t.TempDir()
	openedBefore := open(t, dir)
	write(t, filepath.Join(dir, "settings.json"), newer)
	for _, s := range []*Store{openedBefore, open(t, dir)} {
		s.SetSettings(Settings{Volume: 1})
		expectFault(t, s, Newer)
		if expectFile(t, filepath.Join(dir, "settings.json"), newer); s.Settings().Volume != 1 {
			t.Error("the change did not last for the session")
		}
	}
}

func TestSettingsThatCannotBeSavedAreReportedAndStillApply(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	if err := os.Mkdir(filepath.Join(dir, "settings.json"), 0o700); err != nil {
		t.Fatal(err)
	}
	s.SetSettings(Settings{Volume: 3})
	if expectFault(t, s, Unsaved); s.Settings().Volume != 3 {
		t.Error("the change was dropped")
	}
}
