package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
)

// copies counts those in the recovery folder, whoever is keeping them.
func (d *desk) copies() int {
	maps, _ := filepath.Glob(filepath.Join(d.Recovery, "*.tmx"))
	return len(maps)
}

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
		if leave(d); !d.left || d.copies() > 0 {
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
	if d.expect("editor.not_saved"); d.left || !d.doc.Dirty() || d.copies() != 1 {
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
	killed.until("a copy", func() bool { return killed.copies() > 0 })
	killed.Flush() // which waits for the writing to end
	d := newDesk(t, blindStage)
	must(t, os.CopyFS(d.Recovery, os.DirFS(killed.Recovery))) // the same files, which nothing holds locked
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

func TestASecondEditorIsNotOfferedTheWorkOfOneThatIsRunning(t *testing.T) {
	first, second := newLevel(t, level.Dungeon), newDesk(t, blindStage)
	first.drag(6, 5)
	first.Flush()
	second.Recovery = first.Recovery
	must(t, second.Create())
	if second.expect("editor.new"); first.copies() != 1 {
		t.Errorf("there are %d copies", first.copies())
	}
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

func TestALevelOfShippedTilesIsSharedAsItsOwnFile(t *testing.T) {
	d := newLevel(t, level.Platformer)
	d.menu("editor.share")
	if d.hit("editor.show_folder"); d.revealed != d.Levels {
		t.Errorf("it showed %s", d.revealed)
	}
}

func TestALevelWithProblemsIsSavedButNotOfferedForSharing(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("boss", 8, 6) // with no arena
	d.menu("editor.share")
	if d.expect("editor.problems"); d.doc.Dirty() {
		t.Error("it was not saved")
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
