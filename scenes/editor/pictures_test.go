package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/tiled/tiledtest"
)

func TestOwnPicturesAreAddedMarkedSolidAndSharedInOneFile(t *testing.T) {
	home := tiledtest.Folder(t, map[string]string{
		"art/a rock.png": tiledtest.PNG(t, 32, 32, false), "art/moss.PNG": tiledtest.PNG(t, 8, 8, false), "art/notes.txt": "no picture",
	})
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for way, add := range map[string]func(d *desk){
		"typing the folder": func(d *desk) {
			d.hit("editor.pictures")
			d.fill("folder", filepath.Join(home, "art"))
			d.hit("editor.add")
		},
		"clicking the folder": func(d *desk) { d.hit("editor.pictures", "folder.art", "editor.add") },
		"dropping the folder": func(d *desk) { d.TakeDrop(filepath.Join(home, "art")) },
		"dropping a picture":  func(d *desk) { d.TakeDrop(filepath.Join(home, "art", "moss.PNG")) },
	} {
		d := newLevel(t, level.Dungeon)
		add(d)
		d.hit("editor.mark_solid")
		d.drag(6, 5)
		d.tap(platform.KeyPeriod, platform.KeyM, platform.KeyM) // the moss, marked and unmarked
		d.drag(7, 5)
		d.menu("editor.share")
		d.hit("editor.show_folder")
		source, err := os.ReadFile(filepath.Join(d.revealed, "my-level.tmx"))
		must(t, err)
		elsewhere, err := level.Parse("sent.tmx", source) // which opens no file
		must(t, err)
		_, arts, err := elsewhere.Pictures()
		if cells := elsewhere.Cells[5*elsewhere.Width+6:]; err != nil || len(arts) != 2 || cells[0] != level.Solid || cells[1] != level.Open {
			t.Errorf("by %s there are %d pictures, the rock is %v and the moss %v (%v)", way, len(arts), cells[0], cells[1], err)
		}
	}
}

func TestAFolderWithNoGoodPictureAddsNothingAndSaysWhy(t *testing.T) {
	for name, want := range map[string]string{"notes.txt": "There are no PNG pictures in", "cut.png": "damaged or too large: cut.png"} {
		d := newLevel(t, level.Dungeon)
		if !d.TakeDrop(tiledtest.Folder(t, map[string]string{name: "no picture"})) || d.doc.Dirty() || !strings.Contains(d.status.news, want) {
			t.Errorf("with %s it said %q, at %s", name, d.status.news, d.Name())
		}
	}
}
