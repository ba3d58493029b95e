package editor

import (
	"cmp"
	"image"
	"strconv"

	"threeroads/internal/edit"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/tiled"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

const buttonSize = 18 // pixels

// The parts of the screen.
var (
	mapView    = image.Rect(22, 22, 346, 250)
	paletteBox = image.Rect(353, 40, 477, 164)
	layersBox  = image.Rect(353, 198, 477, 254)
	statusBox  = image.Rect(0, 255, gfx.Width, gfx.Height)
)

// button is an icon that explains itself, and names its first shortcut.
func (e *Editor) button(id, icon string, do func(), keys ...widget.Chord) widget.Control {
	c := widget.Control{ID: id, Tip: e.say(id), Icon: e.icons[icon], Do: e.command(do), Keys: keys}
	if len(keys) > 0 {
		c.Tip += " (" + chordName(keys[0]) + ")"
	}
	return c
}

// worded is a button that shows its name, and explains itself with the message ID_tip.
func (e *Editor) worded(id, icon string, do func(), keys ...widget.Chord) widget.Control {
	c := e.button(id+"_tip", icon, do, keys...)
	c.ID, c.Text = id, e.say(id)
	return c
}

func chordName(chord widget.Chord) string {
	name := map[platform.Key]string{
		platform.KeyEscape: "Esc", platform.KeyEnter: "Enter", platform.KeyDelete: "Del", platform.KeyMinus: "-", platform.KeyEqual: "+",
	}[chord.Key]
	switch key := chord.Key; {
	case key >= platform.KeyA && key <= platform.KeyZ:
		name = string(rune('A' + key - platform.KeyA))
	case key >= platform.KeyF1 && key <= platform.KeyF12:
		name = "F" + strconv.Itoa(int(key-platform.KeyF1)+1)
	}
	if chord.Ctrl {
		return "Ctrl+" + name
	}
	return name
}

// row adds controls side by side from a point, and returns the box that they fill.
func (e *Editor) row(at image.Point, controls ...widget.Control) image.Rectangle {
	x := at.X
	for _, c := range controls {
		c.Box = gfx.Box(x, at.Y, widget.Width(e.Kit, c.Text, c.Icon), buttonSize)
		e.sheet.Add(c)
		x = c.Box.Max.X + 1
	}
	return image.Rect(at.X, at.Y, x-1, at.Y+buttonSize)
}

func (e *Editor) widthOf(controls []widget.Control) (width int) {
	for _, c := range controls {
		width += widget.Width(e.Kit, c.Text, c.Icon) + 1
	}
	return width
}

func (e *Editor) layTop() {
	undo := e.button("editor.undo", "undo", e.doc.Undo, widget.Ctrl(platform.KeyZ))
	redo := e.button("editor.redo", "redo", e.doc.Redo, widget.Ctrl(platform.KeyY), widget.Chord{Key: platform.KeyZ, Ctrl: true, Shift: true})
	undo.Off, redo.Off = !e.doc.CanUndo(), !e.doc.CanRedo()
	left := e.row(image.Pt(2, 2),
		e.worded("editor.menu", "menu", e.showMenu, widget.Key(platform.KeyEscape)),
		e.button("editor.save", "save", func() { e.save() }, widget.Ctrl(platform.KeyS)), undo, redo)

	problems := e.button("editor.problems", "fine", e.showProblems, widget.Key(platform.KeyF4))
	if count := len(e.problems.list); count > 0 {
		problems.Icon, problems.Text, problems.Color = e.icons["problem"], strconv.Itoa(count), widget.Gold
	}
	play := e.worded("editor.play", "play", func() { e.startPlaytest(false) })
	play.Look = widget.Primary
	ends := []widget.Control{
		problems, e.worded("editor.prove", "prove", e.prove, widget.Key(platform.KeyF6)), play,
		e.button("editor.help", "help", e.showHelp, widget.Key(platform.KeyF1)),
	}
	right := e.row(image.Pt(gfx.Width-1-e.widthOf(ends), 2), ends...)

	name := e.button("editor.settings", "", e.showSettings, widget.Key(platform.KeyF2))
	name.Look, name.Box = widget.Well, image.Rect(left.Max.X+6, 4, right.Min.X-6, 18)
	name.Text = widget.Cut(e.Kit.Body, e.levelName(), name.Box.Dx()-18)
	if e.doc.Dirty() {
		name.Text += " •"
	}
	e.sheet.Add(name)

	zoom := func(by int) func() { return func() { e.zoom(by, middle(mapView)) } }
	solids := e.button("editor.solids", "solid", func() { e.showSolids = !e.showSolids }, widget.Key(platform.KeyO))
	in := e.button("editor.zoom_in", "zoom_in", zoom(1), widget.Key(platform.KeyEqual), widget.Chord{Key: platform.KeyEqual, Shift: true}, widget.Key(platform.KeyKeypadPlus))
	out := e.button("editor.zoom_out", "zoom_out", zoom(-1), widget.Key(platform.KeyMinus), widget.Key(platform.KeyKeypadMinus))
	solids.On, in.Off, out.Off = e.showSolids, e.camera.zoom == mostZoom, e.camera.zoom == leastZoom
	for i, c := range []widget.Control{out, in, solids} {
		e.row(image.Pt(2, statusBox.Min.Y-(i+1)*(buttonSize+1)), c)
	}
}

func nameOfMap(m *tiled.Map, path string) string { return cmp.Or(m.Properties.Get("name"), stem(path)) }

func (e *Editor) levelName() string {
	name := cmp.Or(nameOfMap(e.doc.Map, e.path), "editor.untitled")
	return e.Kit.Words.Or(name, name)
}

// layActions offers, at the foot of the view, whatever can be done with the selection.
func (e *Editor) layActions() {
	var actions []widget.Control
	thing, selected := e.selection()
	kind := e.catalog.kind(thing.Class)
	switch {
	case e.gesture != nil:
	case e.mode != nil:
		actions = append(actions, e.worded("editor.done", "fine", func() {}, widget.Key(platform.KeyEnter)))
	case selected || !e.area.Empty():
		if selected && len(kind.Properties)+len(thing.Properties) > 0 {
			actions = append(actions, e.worded("editor.properties", "", e.showProperties, widget.Key(platform.KeyEnter)))
		}
		if selected && kind.Shape == tiled.Polyline {
			actions = append(actions, e.worded("editor.route", "", e.startRoute, widget.Key(platform.KeyT)))
		}
		if selected && kind.has(edit.Channel) {
			actions = append(actions, e.worded("editor.link", "", func() { e.mode = linking{} }, widget.Key(platform.KeyL)))
		}
		if thing.Class != level.StartClass {
			actions = append(actions, e.worded("editor.copy", "", func() { e.copySelection(); e.startPaste() }))
		}
		actions = append(actions, e.button("editor.delete", "remove", e.deleteSelection, widget.Key(platform.KeyDelete), widget.Key(platform.KeyBackspace)))
	}
	y := mapView.Max.Y - buttonSize - 3
	if selected && e.camera.toScreen(thing.Feet).Y > middle(mapView).Y {
		y = mapView.Min.Y + 3
	}
	e.row(image.Pt(middle(mapView).X-e.widthOf(actions)/2, y), actions...)
}

func (e *Editor) drawBars() {
	c := e.canvas()
	c.Fill(image.Rect(0, 0, gfx.Width, mapView.Min.Y), widget.Ink)
	c.Fill(image.Rect(0, 0, mapView.Min.X, gfx.Height), widget.Ink)
	c.Fill(image.Rect(mapView.Max.X, 0, gfx.Width, gfx.Height), widget.Ink)
	c.Fill(image.Rect(0, mapView.Max.Y, gfx.Width, gfx.Height), widget.Ink)
	c.Outline(mapView.Inset(-1), ui.Void)
	tracks, thumbs := e.camera.scrollBars()
	for i := range tracks {
		c.Fill(tracks[i], ui.Void)
		c.Fill(thumbs[i], widget.Steel)
	}
	c.Fill(statusBox, ui.Void)
	e.drawStatus()
	if cell := e.cell(); e.aiming && cell.In(e.doc.Bounds()) {
		style := ui.Faint().Aligned(text.Right)
		row := e.Kit.Body.DrawNumber(c, cell.Y, 1, image.Pt(gfx.Width-4, statusBox.Min.Y+3), style)
		comma := e.Kit.Body.Draw(c, ",", row.Min.Sub(image.Pt(3, 0)), style)
		e.Kit.Body.DrawNumber(c, cell.X, 1, comma.Min.Sub(image.Pt(1, 0)), style)
	}
}
