package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
)

// ownLevel writes a level of the player's, which is a shipped one under another name.
func ownLevel(t *testing.T, path, name string) {
	t.Helper()
	shipped, err := level.Shipped(level.Runner, "hedge-run")
	must(t, err)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(strings.Replace(string(shipped.Source), shipped.Name, name, 1)), 0o600))
}

func drop(path string) platform.Event {
	return platform.Event{Kind: platform.EventFileDropped, Path: path}
}

func TestADroppedLevelIsPlayedAndReloadedWhenItIsSavedEvenBehindThePauseMenu(t *testing.T) {
	s, path := newSession(t, Config{DataDir: t.TempDir()}), filepath.Join(t.TempDir(), "sent.tmx")
	ownLevel(t, path, "Sent")
	s.frame(drop(path))
	s.expect(" - Hedge Run")
	s.frame(platform.Event{Kind: platform.EventFocusLost})
	must(t, os.WriteFile(path, []byte("<map"), 0o600))
	s.wait(60)
	if s.expect(" - Hedge Run - Paused"); len(s.notices.waiting) != 1 || !strings.Contains(s.notices.waiting[0].file, "sent.tmx") {
		t.Errorf("a broken save gave the notices %v", s.notices.waiting)
	}
	ownLevel(t, path, "Mended")
	s.wait(60)
	if s.expect(" - Hedge Run"); s.play.level().Name != "Mended" {
		t.Errorf("%q is in play", s.play.level().Name)
	}
}

func TestADroppedFileThatIsNoLevelInterruptsNothing(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	s.frame(drop(filepath.Join(t.TempDir(), "missing.tmx")))
	if s.expect(" - Spirit Tower"); len(s.notices.waiting) != 1 {
		t.Errorf("the notices are %v", s.notices.waiting)
	}
}

func TestTheBrowserPlaysAndEditsThePlayersLevelsAndIsReturnedTo(t *testing.T) {
	dir := t.TempDir()
	ownLevel(t, filepath.Join(dir, levelsFolder, "mine.tmx"), "Mine")
	s := newSession(t, Config{DataDir: dir})
	s.follow("editor.heading")
	s.expect(" - Levels")
	s.tap(platform.KeyRight, platform.KeyEnter)
	if s.expect(" - Hedge Run"); s.play.level().Name != "Mine" {
		t.Fatalf("%q is in play", s.play.level().Name)
	}
	s.play.leave()
	s.tap(platform.KeyRight, platform.KeyEnter)
	s.expect(" - Level editor")
}

func TestClosingTheWindowOrDroppingALevelAsksOnlyAboutChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sent.tmx")
	ownLevel(t, path, "Sent")
	for _, way := range []platform.Event{{Kind: platform.EventClose}, drop(path)} {
		s := newSession(t, Config{DataDir: t.TempDir()})
		must(t, s.Edit(""))
		s.tap(platform.KeyEnter, platform.KeyRight, platform.KeySpace)
		s.frame(way)
		s.expect(" - Save your changes?")
		s.tap(platform.KeyEscape)
		s.expect(" - Level editor (unsaved)")
		s.tap(platform.KeyTab, platform.KeyTab, platform.KeyTab, platform.KeyEnter) // past Menu and Save, to Undo
		if s.frame(way); s.closing == (s.play != nil) {
			t.Errorf("with no changes: closing %v, at %q", s.closing, s.window.title)
		}
	}
}
