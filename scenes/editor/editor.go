// Package editor is the level editor's screen. Package edit holds the map and its history.
package editor

import (
	"image"

	"threeroads/internal/edit"
	"threeroads/internal/edit/recovery"
	"threeroads/internal/edit/starter"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/tiled"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
	"threeroads/internal/watch"
	"threeroads/scenes/view"
)

// Host is what the editor needs from the game.
type Host struct {
	Kit   *ui.Kit
	Stage *view.Stage
	// Levels is the folder for the player's levels, and Recovery that for copies of unsaved ones.
	Levels, Recovery string
	Hear             func(view.Cue)
	Hints            func(level.World) []ui.Prompt
	Journal          *replay.Journal // keeps a playtest for a crash report; may be nil
	// Reveal shows a folder in the desktop's file manager.
	Reveal func(folder string) error
	// Browse and Leave go to the level browser and to the title. Any changes have been asked about.
	Browse, Leave func()
}

// Editor is the screen. Make one for the window, and give it each map with Create, Open or Copy.
type Editor struct {
	Host
	worlds  []*starter.World
	kit     *level.Kit
	icons   icons
	cards   map[*starter.World]*gfx.Sprite // nil until they are first shown
	picture picture
	input   widget.Input
	sheet   widget.Sheet
	dialog  *widget.Dialog // nil unless one is open
	status  status

	session
}

// session is all that belongs to the map that is open.
type session struct {
	doc    *edit.Document
	path   string // "" until it is first saved
	file   watch.Files
	needs  watch.Files // its tilesets, templates and images
	keeper *recovery.Keeper

	// These follow the document, as of a revision.
	revision edit.Revision
	world    *starter.World
	catalog  *catalog
	things   []edit.Thing
	layers   []*tiled.Layer

	camera     camera
	cursor     image.Point // in map pixels: under the pointer, or where the arrows have taken it
	aiming     bool        // the cursor is on the map's part of the screen
	tool       tool
	mode       mode // nil unless something has borrowed the clicks from the tool
	gesture    *gesture
	palette    palette
	layer      *tiled.Layer
	selected   int             // a thing's ID, or 0
	area       image.Rectangle // selected cells
	clip       *edit.Clip
	showSolids bool

	problems problems
	proof    proof
	playtest *playtest // nil unless one is running
}

// New loads what the editor needs whatever the map.
func New(host Host) (e *Editor, err error) {
	e = &Editor{Host: host, input: widget.Input{Label: host.Kit.KeyLabel, Pointer: image.Pt(-1, -1)}}
	if e.worlds, err = starter.Load(); err != nil {
		return nil, err
	}
	if e.kit, err = level.ShippedKit(); err != nil {
		return nil, err
	}
	if e.icons, err = loadIcons(host.Stage.Sprites); err != nil {
		return nil, err
	}
	return e, e.picture.load(host.Stage.Canvas)
}

// Name is the ID of a message for the window's title.
func (e *Editor) Name() string {
	switch {
	case e.playtest != nil:
		return e.playtest.name()
	case e.dialog != nil:
		return e.dialog.Heading
	case e.doc.Dirty():
		return "editor.unsaved"
	}
	return "editor.heading"
}

// Update takes a frame's events, one by one, so that a slow frame loses no click.
func (e *Editor) Update(in input.Frame) {
	if e.playtest != nil {
		e.playtest.update(in)
	}
	for _, raw := range in.Events {
		e.handle(e.input.Take(raw))
	}
}

// Tick is called 60 times a second.
func (e *Editor) Tick() {
	if e.playtest != nil {
		e.tickPlaytest()
		return
	}
	if event, repeats := e.input.Repeat(); repeats {
		e.handle(event)
	}
	e.status.tick()
	e.tickPan()
	e.tickProblems()
	e.tickProof()
	e.tickFiles()
}

// Draw covers the screen.
func (e *Editor) Draw(fraction float64) {
	if e.playtest != nil {
		e.playtest.draw(fraction)
		return
	}
	e.drawMap()
	e.drawMarks()
	e.drawBars()
	if e.dialog != nil {
		e.sheet.Draw(e.Kit, image.Pt(-1, -1))
		e.dialog.Draw(e.Kit, e.input.Pointer)
		return
	}
	e.sheet.Draw(e.Kit, e.input.Pointer)
	if e.gesture == nil {
		e.sheet.DrawTip(e.Kit, e.input.Pointer)
	}
}

// refresh brings all that is derived from the document up to date, and lists the controls afresh.
func (e *Editor) refresh() {
	now, before := e.doc.Revision, e.revision
	e.revision = now
	restructured := now.Structure != before.Structure || e.catalog == nil
	if restructured {
		e.followStructure()
	}
	if restructured || now.Things != before.Things {
		e.things = e.doc.Things()
	}
	if restructured || now != before {
		e.followPicture(restructured)
		e.proof.route, e.problems.quiet = nil, 0
	}
	if _, found := e.selection(); !found {
		e.selected = 0
	}
	e.sheet.Controls = e.sheet.Controls[:0]
	e.layTop()
	e.layTools()
	e.layPalette()
	e.layLayers()
	e.layActions()
	e.status.hint = e.say(e.hint())
	if e.dialog != nil {
		e.dialog.Lay(e.Kit)
	}
}

func (e *Editor) say(id string) string { return e.Kit.Words.Text(id) }

func (e *Editor) canvas() *gfx.Canvas { return e.Stage.Canvas }
