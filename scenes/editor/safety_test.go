package editor

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/edit/recovery"
	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func TestEveryWayOutAsksWhenAndOnlyWhenThereAreChanges(t *testing.T) {
	for name, leave := range map[string]func(d *desk){
		"leave": func(d *desk) { d.menu("editor.leave") },
		"open":  func(d *desk) { d.ctrl(platform.KeyO) },
		"close": func(d *desk) { d.Guard(d.Leave) },
		"new": func(d *desk) {
			before := d.doc
			d.menu("editor.new")
			d.hit("editor.create")
			d.left = d.doc != before
		},
	} {
		d := newLevel(t, level.Dungeon)
		d.drag(6, 5)
		changed := d.written()
		leave(d)
		d.expect("editor.ask_save")
		if d.hit("editor.cancel"); d.left || d.written() != changed {
			t.Errorf("%s: cancelling left, or changed the map", name)
		}
		d.ctrl(platform.KeyZ)
		if leave(d); !d.left || len(recovery.List(d.Recovery)) > 0 {
			t.Errorf("%s: it asked with no changes, or left a copy", name)
		}
	}
}

func TestAFailedSaveKeepsTheEditorOpenWithItsChanges(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	must(t, os.WriteFile(d.Levels, nil, 0o600)) // a file, where the folder should be
	d.drag(6, 5)
	d.menu("editor.leave")
	d.hit("editor.save")
	if d.expect("editor.not_saved"); d.left || !d.doc.Dirty() || len(recovery.List(d.Recovery)) != 1 {
		t.Errorf("left %v, dirty %v", d.left, d.doc.Dirty())
	}
}

func TestACancelledDialogChangesNothing(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("spectre_grey", 8, 5)
	d.ctrl(platform.KeyS)
	saved, opens := d.written(), []func(){func() { d.hit("editor.properties") }}
	for _, id := range []string{"editor.new", "editor.save_copy", "editor.settings", "editor.resize", "editor.pictures", "editor.export"} {
		opens = append(opens, func() { d.menu(id) })
	}
	for _, open := range opens {
		open()
		name := d.Name()
		for range 5 {
			d.write("40")
			d.tap(platform.KeyRight, platform.KeyTab)
		}
		d.tap(platform.KeyEscape)
		if files, _ := filepath.Glob(filepath.Join(d.Levels, "*.*")); d.Name() != "editor.heading" || d.written() != saved || len(files) != 1 {
			t.Errorf("after cancelling %s: at %s, with %v", name, d.Name(), files)
		}
	}
}

func TestUnsavedWorkIsOfferedAfterAKillUntilItIsSavedOrDiscarded(t *testing.T) {
	killed := newLevel(t, level.Dungeon)
	killed.ctrl(platform.KeyS)
	killed.drag(6, 5)
	killed.until("a copy", func() bool { return len(recovery.List(killed.Recovery)) > 0 })
	d := newDesk(t, blindStage)
	d.Recovery = killed.Recovery
	must(t, d.Create())
	d.hit("editor.later")
	d.expect("editor.new")
	must(t, d.Open(killed.path))
	d.hit("editor.recover_now")
	d.expect("editor.unsaved")
	d.expectTop(6, 5, "wall")
	d.ctrl(platform.KeyS)
	must(t, d.Open(killed.path))
	d.expect("editor.heading")
	d.expectTop(6, 5, "wall")
}

func TestANewLevelNeverReplacesAnotherOfItsName(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.ctrl(platform.KeyS, platform.KeyN)
	d.fill("name", "My level")
	d.hit("editor.create")
	if d.ctrl(platform.KeyS); filepath.Base(d.path) != "my-level-2.tmx" {
		t.Errorf("it was saved as %s", d.path)
	}
}

func TestAShippedLevelOpensAsACopyInThePlayersFolder(t *testing.T) {
	d := newDesk(t, blindStage)
	for _, world := range level.AllWorlds() {
		shipped, err := level.Shipped(world, "")
		must(t, err)
		must(t, d.Copy(shipped))
		d.expect("editor.heading")
		d.ctrl(platform.KeyS)
		saved, err := level.Load(d.path)
		must(t, err)
		if filepath.Dir(d.path) != d.Levels || !strings.HasSuffix(saved.Name, "(copy)") || len(saved.Objects) != len(shipped.Objects) {
			t.Errorf("%q was saved as %s", saved.Name, d.path)
		}
	}
}

func TestASaveInTiledIsLoadedAndAsksIfThereAreChangesHere(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.ctrl(platform.KeyS)
	rename := func(from, to string) {
		source, err := os.ReadFile(d.path)
		must(t, err)
		must(t, os.WriteFile(d.path, []byte(strings.Replace(string(source), from, to, 1)), 0o600))
	}
	rename("My level", "Theirs")
	d.until("the reload", func() bool { return d.levelName() == "Theirs" })
	d.expect("editor.heading")
	d.drag(6, 5)
	rename("Theirs", "Theirs again")
	d.until("the question", func() bool { return d.dialog != nil })
	d.hit("editor.reload")
	d.expectTop(6, 5, "floor")
	d.ctrl(platform.KeyZ)
	d.expectTop(6, 5, "wall")
}

func TestOwnPicturesArePaintedMarkedSolidAndSharedInOneFile(t *testing.T) {
	d, folder := newLevel(t, level.Dungeon), t.TempDir()
	file, err := os.Create(filepath.Join(folder, "rock.png"))
	must(t, err)
	must(t, png.Encode(file, image.NewGray(image.Rect(0, 0, 32, 32))))
	must(t, file.Close())
	d.hit("editor.pictures")
	d.fill("folder", folder)
	d.hit("editor.add", "editor.mark_solid")
	d.drag(6, 5)
	d.menu("editor.share")
	d.hit("editor.show_folder")
	source, err := os.ReadFile(filepath.Join(d.revealed, "my-level.tmx"))
	must(t, err)
	elsewhere, err := level.Parse("sent.tmx", source) // which opens no file
	must(t, err)
	if cell := elsewhere.Cells[5*elsewhere.Width+6]; cell != level.Solid {
		t.Errorf("the rock is %v", cell)
	}
}

func TestALevelOfShippedTilesIsSharedAsItsOwnFile(t *testing.T) {
	d := newLevel(t, level.Platformer)
	d.menu("editor.share")
	if d.hit("editor.show_folder"); d.revealed != d.Levels {
		t.Errorf("it showed %s", d.revealed)
	}
}

func TestALayerIsExportedAsText(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.menu("editor.export")
	d.hit("editor.export_now")
	text, err := os.ReadFile(filepath.Join(d.Levels, "my-level-terrain.txt"))
	must(t, err)
	if rows := strings.Split(strings.TrimSpace(string(text)), "\n"); len(rows) != 18 || len(strings.Fields(rows[0])) != 30 {
		t.Errorf("it wrote\n%s", text)
	}
}
