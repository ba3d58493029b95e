package profiles

import (
	"fmt"
	"strings"
	"testing"

	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/scenes/scene/scenetest"
)

func open(t *testing.T) (*scenetest.Session, Screens) {
	s := scenetest.New(t)
	screens := Screens{Host: s.Host, Behind: scenetest.Blank, Leave: func() {}}
	screens.Show()
	return s, screens
}

func TestANameCanBeTypedWithAPad(t *testing.T) {
	s, _ := open(t)
	s.Frame(platform.Event{Kind: platform.EventPadAdded})
	const yes = platform.ButtonSouth
	s.Push(0, platform.ButtonDown, yes, yes, platform.ButtonDown, yes, platform.ButtonUp, yes, yes)
	s.Push(0, platform.ButtonUp, yes, platform.ButtonRight, yes) // Erase, then Done
	if name := s.Store.Profile().Name; name != "Ana" {
		t.Errorf("the profile is %q", name)
	}
}

func TestEveryProfileScreenFitsTheLongestNamesInEveryLanguage(t *testing.T) {
	s, screens := open(t)
	for i := range profilesAPage + 2 {
		scenetest.Must(t, s.Store.AddProfile(fmt.Sprint(strings.Repeat("Ж", store.MaxName-1), i)))
	}
	for _, code := range s.Words.Codes() {
		scenetest.Must(t, s.Words.Use(code))
		screens.list(0)
		for _, item := range []int{-3, 0, 2, 0, 0, 1, 0} { // More, a profile, Delete, Keep, a profile, Rename, Done
			s.ExpectToFit()
			s.Pick(item)
		}
	}
}
