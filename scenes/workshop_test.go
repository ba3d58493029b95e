package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/tiled/tiledtest"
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
	s.Frame(drop(path))
	s.Expect(" - Hedge Run")
	s.Frame(platform.Event{Kind: platform.EventFocusLost})
	must(t, os.WriteFile(path, []byte("<map"), 0o600))
	s.Wait(60)
	if s.Expect(" - Hedge Run - Paused"); len(s.Notices.Waiting()) != 1 || !strings.Contains(s.Notices.Waiting()[0].Value, "sent.tmx") {
		t.Errorf("a broken save gave the notices %v", s.Notices.Waiting())
	}
	ownLevel(t, path, "Mended")
	s.Wait(60)
	if s.Expect(" - Hedge Run"); s.playing().Level().Name != "Mended" {
		t.Errorf("%q is in play", s.playing().Level().Name)
	}
}

func TestALevelInPlayIsReloadedWhenItsTilesetIsSaved(t *testing.T) {
	const tileset = `<tileset name="own" tilewidth="16" tileheight="16"><image source="own.png"/>%s</tileset>`
	folder := tiledtest.Folder(t, map[string]string{"own.tsx": fmt.Sprintf(tileset, ""), "own.png": tiledtest.PNG(t, 16, 16, false), "a.tmx": `
<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16"><properties><property name="world" value="dungeon"/></properties>
<tileset firstgid="1" source="own.tsx"/><layer width="2" height="1"><data encoding="csv">1,0</data></layer>
<objectgroup><object type="start" x="24" y="14"/></objectgroup></map>`})
	s := newSession(t, Config{})
	s.Frame(drop(filepath.Join(folder, "a.tmx")))
	solid := `<tile id="0"><properties><property name="cell" value="solid"/></properties></tile>`
	must(t, os.WriteFile(filepath.Join(folder, "own.tsx"), fmt.Appendf(nil, tileset, solid), 0o600))
	if s.Wait(60); s.playing().Run.Game.Setup.Level.Cells[0] != level.Solid {
		t.Error("the tile is not solid")
	}
}

func TestADroppedFileThatIsNoLevelInterruptsNothing(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	s.Frame(drop(filepath.Join(t.TempDir(), "missing.tmx")))
	if s.Expect(" - Spirit Tower"); len(s.Notices.Waiting()) != 1 {
		t.Errorf("the notices are %v", s.Notices.Waiting())
	}
}

func TestTheBrowserPlaysAndEditsThePlayersLevelsAndIsReturnedTo(t *testing.T) {
	dir := t.TempDir()
	ownLevel(t, filepath.Join(dir, levelsFolder, "mine.tmx"), "Mine")
	s := newSession(t, Config{DataDir: dir})
	s.Choose("editor.heading")
	s.Expect(" - Levels")
	s.Tap(platform.KeyRight, platform.KeyEnter)
	if s.Expect(" - Hedge Run"); s.playing().Level().Name != "Mine" {
		t.Fatalf("%q is in play", s.playing().Level().Name)
	}
	s.leaveLevel()
	s.Tap(platform.KeyRight, platform.KeyEnter)
	s.Expect(" - Level editor")
}

func TestClosingTheWindowOrDroppingALevelAsksOnlyAboutChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sent.tmx")
	ownLevel(t, path, "Sent")
	for _, way := range []platform.Event{{Kind: platform.EventClose}, drop(path)} {
		s := newSession(t, Config{DataDir: t.TempDir()})
		must(t, s.Edit(""))
		s.Tap(platform.KeyEnter, platform.KeyRight, platform.KeySpace)
		s.Frame(way)
		s.Expect(" - Save your changes?")
		s.Tap(platform.KeyEscape)
		s.Expect(" - Level editor (unsaved)")
		s.Tap(platform.KeyTab, platform.KeyTab, platform.KeyTab, platform.KeyEnter) // past Menu and Save, to Undo
		if s.Frame(way); s.Closing() == (s.playing() != nil) {
			t.Errorf("with no changes: closing %v, at %q", s.Closing(), s.Window.Title)
		}
	}
}

func TestAPadBrowsesPlaysAndLeavesButIsKeptOutOfTheEditor(t *testing.T) {
	s := newSession(t, Config{DataDir: t.TempDir()})
	ownLevel(t, filepath.Join(s.folder(levelsFolder), "own.tmx"), "Own")
	s.Frame(platform.Event{Kind: platform.EventPadAdded})
	s.Choose("editor.heading")
	if s.Push(0, platform.ButtonSouth); s.editing() || len(s.Notices.Waiting()) != 1 {
		t.Fatalf("New led to %s, with the notices %v", s.haunt(), s.Notices.Waiting())
	}
	if s.Push(0, platform.ButtonEast); s.haunt() != "Title" {
		t.Fatalf("Back led to %s", s.haunt())
	}
	s.Choose("editor.heading")
	s.Push(0, platform.ButtonRight, platform.ButtonSouth)
	s.Expect(" - Hedge Run")
}
