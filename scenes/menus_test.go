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
)

func TestOptionsApplyAndAreSavedAtOnce(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	s.follow("menu.options")
	s.point("options.language")
	s.tap(platform.KeyLeft)
	s.expect(" - Настройки")
	s.follow("options.sound")
	s.tap(platform.KeyLeft, platform.KeyLeft, platform.KeyEscape)
	s.follow("options.display", "options.fullscreen")
	s.tap(platform.KeyEscape)
	want := store.DefaultSettings()
	want.Language, want.Volume, want.Fullscreen = "ru", want.Volume-2, true
	if got := s.reopen(dir).config.Store.Settings(); got != want || !s.window.fullscreen {
		t.Errorf("saved %+v, want %+v", got, want)
	}
	if s.tap(platform.KeyEscape, platform.KeyF11); s.window.fullscreen {
		t.Error("F11 did not leave fullscreen")
	}
	s.expect("")
}

func TestTheMouseAloneStartsAWorld(t *testing.T) {
	s := newSession(t, Config{})
	first := s.scene.(*title).dialog.Boxes[1].Min
	s.frame(platform.Event{Kind: platform.EventMouseDown, X: first.X, Y: first.Y})
	s.roadOf(level.Runner).levels = s.roadOf(level.Runner).levels[:1]
	s.frame(platform.Event{Kind: platform.EventMouseDown, X: gfx.Width * 5 / 8, Y: 100})
	s.expect(" - Hedge Run")
}

func TestAWorldWithSeveralLevelsListsThem(t *testing.T) {
	s := newSession(t, Config{})
	tower, second := s.roads[0], *s.roads[0].levels[0]
	second.ID, second.File = "second", "second.tmx"
	tower.levels = []*level.Level{tower.levels[0], &second}
	s.follow("menu.play")
	s.tap(platform.KeyEnter)
	s.expect(" - Choose a level")
	if s.tap(platform.KeyDown, platform.KeyEnter); s.play.level() != &second {
		t.Errorf("playing %s", s.play.level().ID)
	}
	if tower.after(tower.levels[0]) != &second || tower.after(&second) != nil {
		t.Error("the levels do not follow each other")
	}
}

func TestThePlayerIsToldOfADamagedFile(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte("{"), 0o600))
	s := newSession(t, Config{Store: openStore(dir)})
	if s.frame(); !slices.Equal(s.notices.waiting, []notice{{"notice.damaged", "settings.json.damaged-1"}}) {
		t.Errorf("notices: %v", s.notices.waiting)
	}
	if s.wait(noticeTicks + 1); len(s.notices.waiting) != 0 {
		t.Error("the notice stayed")
	}
}
