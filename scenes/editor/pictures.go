package editor

import (
	"os"
	"path/filepath"
	"strings"

	"threeroads/internal/gfx"
	"threeroads/internal/ui/widget"
)

// folderList is what a folder holds.
type folderList struct {
	path     string
	folders  []string
	pictures int
}

func isPicture(name string) bool { return strings.EqualFold(filepath.Ext(name), ".png") }

func listFolder(path string) folderList {
	list := folderList{path: path, folders: []string{".."}}
	entries, _ := os.ReadDir(path) // a path that is half typed holds nothing
	for _, entry := range entries {
		if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			list.folders = append(list.folders, entry.Name())
		} else if isPicture(entry.Name()) {
			list.pictures++
		}
	}
	return list
}

func (e *Editor) showPictures() {
	const rows = 6
	path, _ := os.UserHomeDir() // without one, the path starts empty
	var list folderList
	e.show("editor.pictures", wideDialog, func(f *widget.Form) {
		if list.path != path || list.folders == nil {
			list = listFolder(path)
		}
		f.Note(e.say("editor.pictures_words"), gfx.Color{})
		f.Page("folder", &path, 1)
		f.List(len(list.folders), rows, func(i int) {
			name := list.folders[i]
			f.Row(widget.Control{ID: "folder." + name, Icon: e.icons["folder"], Text: name, Do: func() { path = filepath.Join(path, name) }})
		})
		f.Note(e.Kit.Words.Count("editor.picture_count", list.pictures), widget.Gold)
		f.Answers(e.accept("editor.add", func() string { return e.explain(e.addPictures(path)) }), e.cancelAnswer())
	})
}

// addPictures puts the first of a folder's pictures on the brush.
func (e *Editor) addPictures(folder string) error {
	first := len(e.catalog.tabs[tilesTab])
	if err := e.doc.AddPictures(folder); err != nil {
		return err
	}
	e.refresh()
	if tiles := e.catalog.tabs[tilesTab]; first < len(tiles) {
		e.take(tiles[first])
	}
	e.tell(e.say("editor.pictures_added"))
	return nil
}

// TakeDrop adds a dropped folder, or the folder of a dropped picture, to the palette. It reports whether the path was either.
func (e *Editor) TakeDrop(path string) bool {
	if isPicture(path) {
		path = filepath.Dir(path)
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() || e.playtest != nil {
		return false
	}
	e.closeDialog()
	e.command(func() {
		if err := e.addPictures(path); err != nil {
			e.warn(e.explain(err))
		}
	})()
	e.refresh()
	return true
}
