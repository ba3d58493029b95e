package editor

import (
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/internal/ui/widget"
)

// tickFiles keeps the recovery copy, and follows the level's files when another program saves one.
func (e *Editor) tickFiles() {
	e.noteCopyFault(e.keeper.Tick(e.doc, e.path))
	if e.dialog != nil || e.gesture != nil || e.mode != nil {
		return
	}
	switch changed := e.file.Changed(); {
	case changed && e.doc.Dirty():
		e.show("editor.changed", usualDialog, func(f *widget.Form) {
			f.Note(e.say("editor.changed_words"), gfx.Color{})
			f.Answers(widget.Answer{Label: "editor.reload", Do: e.reload}, widget.Answer{Label: "editor.keep_mine", Do: e.closeDialog})
		})
	case changed:
		e.reload()
	case e.needs.Changed():
		e.relink()
	default:
		return
	}
	e.refresh()
}

// reload is a change like any other, so undo brings back what was here.
func (e *Editor) reload() {
	e.closeDialog()
	m, err := level.OpenMap(e.path)
	if m == nil {
		e.warn(err.Error())
		return
	}
	e.replace(m, true)
}

// relink reads the map's tilesets, templates and images again. The map stays as it is here, so there is nothing to ask.
func (e *Editor) relink() {
	m, err := tiled.Parse(e.doc.Map.File, e.doc.Map.Encode())
	if err != nil {
		e.warn(err.Error())
		return
	}
	_ = level.Link(m) // whatever it lacks is among its problems
	e.replace(m, !e.doc.Dirty())
}

func (e *Editor) replace(m *tiled.Map, saved bool) {
	before := slices.Index(e.layers, e.layer)
	e.doc.Replace(m)
	if e.doc.Commit(); saved {
		e.doc.MarkSaved()
	}
	layers := e.doc.TileLayers()
	e.layer = layers[min(before, len(layers)-1)]
	e.tell(e.say("editor.reloaded"))
}
