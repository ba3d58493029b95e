package scenes

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/scenes/notice"
)

func TestOptionsApplyAndAreSavedAtOnce(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	s.Choose("menu.options")
	s.Point("options.language")
	s.Tap(platform.KeyLeft)
	s.Expect(" - Настройки")
	s.Choose("options.sound")
	s.Tap(platform.KeyLeft, platform.KeyLeft, platform.KeyEscape)
	s.Choose("options.display", "options.fullscreen")
	s.Tap(platform.KeyEscape)
	want := store.DefaultSettings()
	want.Language, want.Volume, want.Fullscreen = "ru", want.Volume-2, true
	if got := s.reopen(dir).Store.Settings(); got != want || !s.Window.Full {
		t.Errorf("saved %+v, want %+v", got, want)
	}
	if s.Tap(platform.KeyEscape, platform.KeyF11); s.Window.Full {
		t.Error("F11 did not leave fullscreen")
	}
	s.Expect("")
}

func TestTheMouseAloneStartsAWorld(t *testing.T) {
	s := newSession(t, Config{})
	first := s.Menu().Boxes[1].Min
	s.Frame(platform.Event{Kind: platform.EventMouseDown, X: first.X, Y: first.Y})
	s.roads.Of(level.Runner).Levels = s.roads.Of(level.Runner).Levels[:1]
	s.Frame(platform.Event{Kind: platform.EventMouseDown, X: gfx.Width * 5 / 8, Y: 100})
	s.Expect(" - Hedge Run")
}

func TestAWorldWithSeveralLevelsListsThem(t *testing.T) {
	s := newSession(t, Config{})
	tower, second := s.roads.Offered[0], *s.roads.Offered[0].Levels[0]
	second.ID, second.File = "second", "second.tmx"
	tower.Levels = []*level.Level{tower.Levels[0], &second}
	s.Choose("menu.play")
	s.Tap(platform.KeyEnter)
	s.Expect(" - Choose a level")
	if s.Tap(platform.KeyDown, platform.KeyEnter); s.playing().Level() != &second {
		t.Errorf("playing %s", s.playing().Level().ID)
	}
	if tower.After(tower.Levels[0]) != &second || tower.After(&second) != nil {
		t.Error("the levels do not follow each other")
	}
}

func TestThePlayerIsToldOfADamagedFile(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte("{"), 0o600))
	s := newSession(t, Config{Store: openStore(dir)})
	if s.Frame(); !slices.Equal(s.Notices.Waiting(), []notice.Notice{{ID: "notice.damaged", Value: "settings.json.damaged-1"}}) {
		t.Errorf("notices: %v", s.Notices.Waiting())
	}
}
