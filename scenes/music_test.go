package scenes

import (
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
