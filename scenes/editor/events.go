package editor

import (
	"image"

	"threeroads/internal/edit"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/ui/widget"
)

// gesture is what a held button or key is doing. Its changes are one step of the history.
type gesture struct {
	drag    func() // runs at the press, and whenever the cursor moves
	release func() // may be nil
	travels bool   // it moves the view, and so must not scroll it at the edges too
}

func (e *Editor) handle(event widget.Event) {
	moved := event.Kind == platform.EventMouseMove
	switch {
	case e.playtest != nil:
		if isPlayKey(event.Chord) && !event.Repeats {
			e.endPlaytest("")
		}
		return
	case moved && e.dialog != nil:
		return
	case moved:
		if e.point(); e.doc.Revision == e.revision {
			return
		}
	case e.dialog != nil:
		e.dialog.Handle(event)
	case event.Kind == platform.EventMouseDown:
		e.click(event)
	case event.Kind == platform.EventMouseWheel:
		e.wheel(event.Wheel)
	case event.Kind == platform.EventKeyDown:
		e.key(event)
	case event.Kind == platform.EventMouseUp, event.Kind == platform.EventFocusLost,
		event.Kind == platform.EventKeyUp && event.Key == platform.KeySpace:
		e.finishGesture()
	}
	e.refresh()
}

// point puts the cursor under the pointer.
func (e *Editor) point() {
	pointer := e.input.Pointer
	e.aiming = pointer.In(mapView) && e.sheet.At(pointer) == nil
	e.aim(e.camera.toMap(pointer))
}

func (e *Editor) aim(at image.Point) {
	e.cursor = at
	if e.gesture != nil {
		e.gesture.drag()
	} else if e.mode != nil {
		e.mode.hover(e)
	}
}

func (e *Editor) cell() image.Point { return edit.CellAt(e.cursor) }

func (e *Editor) click(event widget.Event) {
	if e.gesture != nil {
		e.cancel()
		return
	}
	e.point()
	e.sheet.Focus = ""
	if bar, grabbed := e.scrollBarAt(e.input.Pointer); grabbed {
		e.begin(bar)
		return
	}
	switch {
	case !e.aiming:
		e.sheet.Press(event)
	case event.Mouse == platform.MouseLeft:
		e.press()
	case event.Mouse == platform.MouseMiddle:
		e.begin(e.pan())
	case e.mode != nil:
		e.cancel()
	default:
		e.begin(e.erase())
	}
}

// press uses the tool at the cursor.
func (e *Editor) press() {
	if e.mode != nil {
		e.mode.press(e)
		return
	}
	e.begin(e.use(e.tool))
}

func (e *Editor) begin(g *gesture) {
	if e.gesture = g; g != nil {
		g.drag()
	}
}

func (e *Editor) finishGesture() {
	if g := e.gesture; g != nil {
		e.gesture = nil
		e.doc.Commit()
		if g.release != nil {
			g.release()
		}
	}
}

// cancel takes back whatever is half done.
func (e *Editor) cancel() {
	e.doc.Rollback()
	e.gesture, e.mode = nil, nil
}

// command wraps what a control does, so that it starts from a settled map and is one step of the history.
func (e *Editor) command(do func()) func() {
	return func() {
		e.finishGesture()
		e.cancel()
		do()
		e.doc.Commit()
	}
}

func (e *Editor) wheel(notches int) {
	switch pointer := e.input.Pointer; {
	case pointer.In(paletteBox):
		e.palette.top -= notches
	case pointer.In(layersBox):
		e.stepLayer(notches)
	case pointer.In(mapView):
		e.zoom(notches, pointer)
		e.point()
	}
}

func (e *Editor) key(event widget.Event) {
	chord, way := event.Chord, widget.Arrow(event.Chord.Key)
	switch {
	case chord.Key == platform.KeyEscape && !event.Repeats:
		e.escape()
	case chord.Key == platform.KeyTab && e.sheet.Find(e.sheet.Focus) == nil:
		e.sheet.Focus = "editor.menu"
	case e.sheet.Find(e.sheet.Focus) != nil && (way != image.Point{} || chord.Key == platform.KeyTab || chord.Key == platform.KeyEnter):
		e.sheet.Navigate(event)
	case way != image.Point{}:
		e.step(way)
	case chord.Key == platform.KeySpace && !event.Repeats && e.gesture == nil:
		e.sheet.Focus = ""
		e.step(image.Point{})
		e.press()
	case chord.Key == platform.KeyRightBracket || chord.Key == platform.KeyPeriod:
		e.stepPalette(1)
	case chord.Key == platform.KeyLeftBracket || chord.Key == platform.KeyComma:
		e.stepPalette(-1)
	case isPlayKey(chord) && !event.Repeats:
		e.command(func() { e.startPlaytest(e.aiming) })()
	case chord.Ctrl && (chord.Key == platform.KeyZ || chord.Key == platform.KeyY):
		event.Repeats = false // undo and redo go on while held
		e.sheet.Press(event)
	case !e.sheet.Press(event) && !event.Repeats:
		e.shortcut(chord)
	}
}

// escape backs out of one thing at a time, and at last opens the menu.
func (e *Editor) escape() {
	switch {
	case e.gesture != nil || e.mode != nil:
		e.cancel()
	case e.sheet.Focus != "":
		e.sheet.Focus = ""
	case e.selected != 0 || !e.area.Empty():
		e.deselect()
	default:
		e.showMenu()
	}
}

// step moves the cursor a cell, and the view with it.
func (e *Editor) step(way image.Point) {
	at := edit.Clamp(e.cursor, e.camera.visible())
	if way != (image.Point{}) || !e.aiming {
		cell := edit.Clamp(edit.CellAt(at).Add(way), e.doc.Bounds())
		at = cell.Mul(level.TileSize).Add(image.Pt(level.TileSize/2, level.TileSize/2))
	}
	e.aiming = true
	e.camera.reveal(at)
	e.aim(at)
}
