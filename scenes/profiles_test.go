package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
)

// pick chooses the item of a dialog that is so many from the top, or from the bottom if negative.
func (s *session) pick(item int) {
	for range max(item, -item) {
		s.tap(map[bool]platform.Key{true: platform.KeyDown, false: platform.KeyUp}[item > 0])
	}
	s.tap(platform.KeyEnter)
}

func (s *session) typeText(text string) {
	for _, letter := range text {
		key := platform.KeyW // which moves a menu, when it is not typing
		if letter == ' ' {
			key = platform.KeySpace
		}
		s.frame(down(key), platform.Event{Kind: platform.EventText, Rune: letter}, up(key))
	}
}

func (s *session) expectProfiles(playing string, all ...string) {
	s.t.Helper()
	var names []string
	for _, profile := range s.config.Store.Profiles() {
		names = append(names, profile.Name)
	}
	if got := s.config.Store.Profile().Name; got != playing || !slices.Equal(names, all) {
		s.t.Fatalf("%s is playing, of %q; want %s of %q", got, names, playing, all)
	}
}

// expectToFit draws the scene in the language in use.
func (s *session) expectToFit() {
	s.t.Helper()
	if s.draw(); s.ui.Overflow != "" || len(s.config.Words.Unknown()) > 0 {
		s.t.Errorf("%s: %q does not fit, or %q is missing", s.window.title, s.ui.Overflow, s.config.Words.Unknown())
	}
}

func TestProfilesAreMadeRenamedChosenAndDeletedWithKeys(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)}).start(level.Dungeon).walk()
	s.closeLevel()
	s.showProfiles()
	s.pick(1)
	s.typeText("player")
	s.tap(platform.KeyEnter)
	s.expect(" - Name") // it is taken
	s.tap(slices.Repeat([]platform.Key{platform.KeyBackspace}, 7)...)
	s.typeText("Uxía Soñ")
	s.tap(platform.KeyEnter)
	if s.expectProfiles("Uxía Soñ", "Player", "Uxía Soñ"); s.scene.(*title).continues {
		t.Error("the new profile was offered the other's save")
	}
	s.showProfiles()
	s.pick(0)
	s.pick(1)
	s.typeText("ia")
	s.tap(platform.KeyEnter)
	s.reopen(dir).expectProfiles("Uxía Soñia", "Player", "Uxía Soñia")
	s.pick(-1)
	if s.pick(0); !s.scene.(*title).continues {
		t.Error("the first profile has lost its save")
	}
	for answer, left := range [][]string{{"Player", "Uxía Soñia"}, {"Uxía Soñia"}} {
		s.showProfiles()
		s.pick(0)
		s.pick(2)
		s.pick(answer)
		s.reopen(dir).expectProfiles(left[0], left...)
	}
}

func TestANameCanBeTypedWithAPad(t *testing.T) {
	s := newSession(t, Config{})
	press := func(buttons ...platform.PadButton) {
		for _, button := range buttons {
			s.frame(platform.Event{Kind: platform.EventPadDown, Button: button}, platform.Event{Kind: platform.EventPadUp, Button: button})
		}
	}
	s.frame(platform.Event{Kind: platform.EventPadAdded})
	s.showProfiles()
	const yes = platform.ButtonSouth
	press(platform.ButtonDown, yes, yes, platform.ButtonDown, yes, platform.ButtonUp, yes, yes)
	press(platform.ButtonUp, yes, platform.ButtonRight, yes) // Erase, then Done
	s.expectProfiles("Ana", "Ana", "Player")
}

func TestEveryProfileScreenFitsTheLongestNamesInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{})
	for i := range profilesAPage + 2 {
		must(t, s.config.Store.AddProfile(fmt.Sprint(strings.Repeat("Ж", store.MaxName-1), i)))
	}
	for _, code := range s.config.Words.Codes() {
		must(t, s.config.Words.Use(code))
		s.listProfiles(0)
		for _, item := range []int{-3, 0, 2, 0, 0, 1, 0} { // More, a profile, Delete, Keep, a profile, Rename, Done
			s.expectToFit()
			s.pick(item)
		}
	}
}

func TestAfterDamageTheTitleOffersTheBackup(t *testing.T) {
	dir := t.TempDir()
	first := openStore(dir)
	must(t, first.AddProfile("Uxía"))
	must(t, first.Close())
	must(t, os.WriteFile(filepath.Join(dir, "threeroads.db"), []byte("not a database at all"), 0o600))
	s := newSession(t, Config{Store: openStore(dir)})
	s.frame()
	s.expect(" - Damaged save")
	s.pick(1) // next time
	s.wait(2)
	s.expect("")
	for _, code := range s.config.Words.Codes() {
		s = s.reopen(dir)
		must(t, s.config.Words.Use(code))
		s.frame()
		s.expectToFit()
	}
	s.pick(0)
	s.expectProfiles("Uxía", "Player", "Uxía")
}
