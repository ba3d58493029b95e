package editor

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"threeroads/internal/atomicfile"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/textmap"
	"threeroads/internal/tiled"
	"threeroads/internal/ui/widget"
	"threeroads/internal/watch"
)

func stem(path string) string {
	_, name := filepath.Split(path)
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// slug makes a file's name of a level's: its letters and digits, in any alphabet.
func slug(name string) string {
	const longest = 48 // letters
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	letters := []rune(strings.Join(words, "-"))
	short := cmp.Or(string(letters[:min(len(letters), longest)]), "level")
	if !filepath.IsLocal(short) { // Windows keeps names such as con and aux for devices
		return short + "-level"
	}
	return short
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// freePath returns a path in the player's folder that replaces nothing.
func (e *Editor) freePath(name, extension string) (string, error) {
	path := filepath.Join(e.Levels, slug(name)+extension)
	for n := 2; exists(path); n++ {
		path = filepath.Join(e.Levels, slug(name)+"-"+strconv.Itoa(n)+extension)
	}
	return path, os.MkdirAll(e.Levels, 0o755)
}

// write saves the map at a path, or if that is "" in a new file named for it. That is its file from then on.
func (e *Editor) write(path string) (err error) {
	if path == "" {
		if path, err = e.freePath(e.levelName(), ".tmx"); err != nil {
			return err
		}
	}
	if err := level.Save(e.doc.Map, path); err != nil {
		return err
	}
	e.path, e.file = path, watch.New(path)
	e.doc.MarkSaved()
	e.tell(e.Kit.Words.With("editor.saved", filepath.Base(path)))
	e.discardCopy()
	return nil
}

// save reports whether it worked, and says why if it did not.
func (e *Editor) save() bool {
	err := e.write(e.path)
	if err != nil {
		e.inform("editor.not_saved", e.say("editor.not_saved_words"), err.Error())
	}
	return err == nil
}

func (e *Editor) showSaveCopy() {
	name := e.levelName()
	e.show("editor.save_copy", usualDialog, func(f *widget.Form) {
		f.Field("name", e.say("editor.property.name"), &name)
		f.Answers(e.accept("editor.save", func() string {
			e.doc.SetProperty(tiled.Property{Name: "name", Value: name})
			return e.explain(e.write(""))
		}), e.cancelAnswer())
	})
}

// share saves, and says what to send. A level with pictures of its own is packed into one file first.
func (e *Editor) share() {
	if (e.doc.Dirty() || e.path == "") && !e.save() {
		return
	}
	if e.checkNow(); len(e.problems.list) > 0 { // whoever got it could not play it
		e.listProblems()
		return
	}
	path, err := e.standAlone()
	if err != nil {
		e.showFault(err)
		return
	}
	e.show("editor.share", wideDialog, func(f *widget.Form) {
		f.Note(e.say("editor.share_words"), widget.Paper)
		f.Note(path, widget.Gold)
		f.Answers(e.accept("editor.show_folder", func() string { return e.explain(e.Reveal(filepath.Dir(path))) }), widget.Answer{Label: "editor.close", Do: e.closeDialog})
	})
}

// standAlone returns a file of the saved level that needs no other.
func (e *Editor) standAlone() (string, error) {
	lvl, err := level.Load(e.path)
	if err != nil {
		return "", err
	}
	if saved, err := os.ReadFile(e.path); err != nil || bytes.Equal(saved, lvl.Source) {
		return e.path, err
	}
	folder := filepath.Join(e.Levels, "to-share")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(folder, stem(e.path)+".tmx")
	return path, atomicfile.Write(path, lvl.Source)
}

func (e *Editor) showExport() {
	e.show("editor.export", usualDialog, func(f *widget.Form) {
		f.Note(e.Kit.Words.With("editor.export_words", e.layerName(e.layer)), gfx.Color{})
		f.Answers(e.accept("editor.export_now", func() string {
			path, err := e.freePath(e.levelName()+" "+e.layer.Name, ".txt")
			if err == nil {
				err = textmap.Export(e.doc.Map, e.layer, path)
			}
			if err == nil {
				e.inform("editor.export", e.say("editor.exported"), path)
			}
			return e.explain(err)
		}), e.cancelAnswer())
	})
}
