package scenes

import (
	"slices"
	"testing"

	"threeroads/internal/audio"
	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func TestTheMusicFollowsTheSceneAndIsHushedInAPause(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	expect := func(want audio.Mood) {
		t.Helper()
		if got := s.mood(); got != want {
			t.Errorf("the mood is %+v, want %+v", got, want)
		}
	}
	expect(audio.Mood{Music: "coast", Ambience: "surf"})
	s.Tap(platform.KeyEscape)
	expect(audio.Mood{Music: "coast", Ambience: "surf", Hushed: true})
	must(t, s.Title())
	expect(audio.Mood{Music: "title"})
}

func TestTheOpeningDarkensWithTheProcessionAndEndsOnTheTownsTune(t *testing.T) {
	s := newSession(t, Config{})
	s.Choose("story.new_game")
	var heard []string
	for range 20 { // presses, two to a page
		heard = append(heard, s.mood().Music)
		s.Tap(platform.KeyEnter)
	}
	if got, want := slices.Compact(heard), []string{"title", "vaults", "town"}; !slices.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
}
