package editor

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"slices"

	"threeroads/internal/edit"
	"threeroads/internal/edit/recovery"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/internal/watch"
)

// startSession opens a map in place of the last, whose changes have been asked about.
func (e *Editor) startSession(m *tiled.Map, path string) {
	e.closeDialog()
	e.session = session{doc: edit.New(m), path: path, file: watch.New(path), keeper: recovery.Keep(recovery.New(e.Recovery)), tool: brush}
	e.status, e.sheet.Focus = status{}, ""
	e.input.Release()
	e.refresh()
	if tiles := e.catalog.tabs[tilesTab]; len(tiles) > 0 {
		e.take(tiles[max(0, slices.IndexFunc(tiles, func(it item) bool { return it.class == e.style().Wall }))])
	}
	start, _ := e.startThing()
	e.cursor = start.Feet.Sub(image.Pt(0, 1))
	if e.camera.moveTo(image.Point{}); !e.cursor.In(e.camera.visible().Inset(viewMargin)) {
		e.camera.centre(e.cursor)
		e.camera.moveTo(edit.Clamp(e.camera.corner, image.Rectangle{Max: e.camera.size.Sub(mapView.Size()).Add(image.Pt(1, 1))}))
	}
	e.refresh()
}

// Create asks what new level to make, over one that is ready should the player not care.
func (e *Editor) Create() error {
	world := e.worlds[0]
	m, err := world.New(e.say("editor.untitled"), world.Styles[0], image.Pt(world.Size[0], world.Size[1]), e.say)
	if err != nil {
		return err
	}
	e.startSession(m, "")
	e.showNew()
	e.offerRecovery()
	return nil
}

// Open edits a file. One that does not exist yet is where a new level will be saved.
func (e *Editor) Open(path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := errors.Join(tiled.CheckName(path), e.Create()); err != nil {
			return err
		}
		e.path = path
		return nil
	}
	m, err := level.OpenMap(path)
	if m == nil {
		return err
	}
	e.startSession(m, path) // whatever it lacks is among its problems
	e.offerRecovery()
	return nil
}

// Copy edits a copy of a shipped level, to be saved among the player's.
func (e *Editor) Copy(lvl *level.Level) error {
	m, err := lvl.Map()
	if err != nil {
		return err
	}
	m.Properties = m.Properties.With(tiled.Property{Name: "name", Value: e.Kit.Words.With("editor.copy_of", e.say(lvl.Name))})
	e.startSession(m, "")
	e.offerRecovery()
	return nil
}
