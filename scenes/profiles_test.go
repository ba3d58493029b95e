package scenes

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func (s *session) typeText(text string) {
	for _, letter := range text {
		key := platform.KeyW // which moves a menu, when it is not typing
		if letter == ' ' {
			key = platform.KeySpace
		}
		s.Frame(down(key), platform.Event{Kind: platform.EventText, Rune: letter}, up(key))
	}
}

func (s *session) expectProfiles(playing string, all ...string) {
	s.T.Helper()
	var names []string
	for _, profile := range s.Store.Profiles() {
		names = append(names, profile.Name)
	}
	if got := s.Store.Profile().Name; got != playing || !slices.Equal(names, all) {
		s.T.Fatalf("%s is playing, of %q; want %s of %q", got, names, playing, all)
	}
}

func TestProfilesAreMadeRenamedChosenAndDeletedWithKeys(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)}).start(level.Dungeon).walk()
	s.CloseLevel()
	s.profiles().Show()
	s.Pick(1)
	s.typeText("player")
	s.Tap(platform.KeyEnter)
	s.Expect(" - Name") // it is taken
	s.Tap(slices.Repeat([]platform.Key{platform.KeyBackspace}, 7)...)
	s.typeText("Uxía Soñ")
	s.Tap(platform.KeyEnter)
	if s.expectProfiles("Uxía Soñ", "Player", "Uxía Soñ"); slices.Contains(s.Labels(), "save.continue") {
		t.Error("the new profile was offered the other's save")
	}
	s.profiles().Show()
	s.Pick(0)
	s.Pick(1)
	s.typeText("ia")
	s.Tap(platform.KeyEnter)
	s.reopen(dir).expectProfiles("Uxía Soñia", "Player", "Uxía Soñia")
	s.Pick(-1)
	if s.Pick(0); !slices.Contains(s.Labels(), "save.continue") {
		t.Error("the first profile has lost its save")
	}
	for answer, left := range [][]string{{"Player", "Uxía Soñia"}, {"Uxía Soñia"}} {
		s.profiles().Show()
		s.Pick(0)
		s.Pick(2)
		s.Pick(answer)
		s.reopen(dir).expectProfiles(left[0], left...)
	}
}

func TestAfterDamageTheTitleOffersTheBackup(t *testing.T) {
	dir := t.TempDir()
	first := openStore(dir)
	must(t, first.AddProfile("Uxía"))
	must(t, first.Close())
	must(t, os.WriteFile(filepath.Join(dir, "threeroads.db"), []byte("not a database at all"), 0o600))
	s := newSession(t, Config{Store: openStore(dir)})
	s.Frame()
	s.Expect(" - Damaged save")
	s.Pick(1) // next time
	s.Wait(2)
	s.Expect("")
	for _, code := range s.Words.Codes() {
		s = s.reopen(dir)
		must(t, s.Words.Use(code))
		s.Frame()
		s.ExpectToFit()
	}
	s.Pick(0)
	s.expectProfiles("Uxía", "Player", "Uxía")
}
