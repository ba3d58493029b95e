package editor

import (
	"image"
	"slices"

	"threeroads/internal/edit"
	"threeroads/internal/level"
)

// handleReach is how near a handle a press must be, in screen pixels.
const handleReach = 5

func (e *Editor) selection() (edit.Thing, bool) { return e.thing(e.selected) }

func (e *Editor) thing(id int) (edit.Thing, bool) {
	if i := slices.IndexFunc(e.things, func(t edit.Thing) bool { return t.ID == id }); i >= 0 {
		return e.things[i], true
	}
	return edit.Thing{}, false
}

// withMark lists a thing's ID, after that of the prop that marks its place if it has one.
func (e *Editor) withMark(thing edit.Thing) []int {
	if mark := e.markOf(&thing); mark != 0 {
		return []int{mark, thing.ID}
	}
	return []int{thing.ID}
}

func (e *Editor) markOf(t *edit.Thing) (id int) {
	if mark := e.world.Marks[t.Class]; mark != "" {
		for _, other := range e.things {
			if other.Class == mark && other.Cell().In(oneCell.Add(t.Cell()).Inset(-1)) {
				return other.ID
			}
		}
	}
	return 0
}

func (e *Editor) remove(thing edit.Thing) {
	for _, id := range e.withMark(thing) {
		e.doc.Remove(id)
	}
}

func (e *Editor) deselect() { e.selected, e.area = 0, image.Rectangle{} }

// grab is the gesture of the select tool: it drags a handle, the selected cells or a thing, or else selects cells.
func (e *Editor) grab() *gesture {
	if g := e.grabHandle(); g != nil {
		return g
	}
	if e.cell().In(e.area) {
		return e.moveArea()
	}
	e.deselect()
	if thing, found := e.thingAt(e.cursor); found {
		return e.moveThing(thing)
	}
	from := e.cell()
	return &gesture{drag: func() {
		if e.cell() != from || !e.area.Empty() {
			e.area = edit.Span(from, e.cell()).Intersect(e.doc.Bounds())
		}
	}}
}

func (e *Editor) moveThing(thing edit.Thing) *gesture {
	e.selected = thing.ID
	grabbed, ids := e.cursor, e.withMark(thing)
	return e.preview(func() {
		by := e.cell().Sub(edit.CellAt(grabbed)).Mul(level.TileSize)
		if e.input.Shift() {
			by = e.cursor.Sub(grabbed)
		}
		if thing.Feet.Add(by).In(edit.Pixels(e.doc.Bounds()).Inset(-1)) || by == (image.Point{}) {
			for _, id := range ids {
				e.doc.Move(id, by)
			}
		}
	})
}

func (e *Editor) moveArea() *gesture {
	from, area, clip := e.cell(), e.area, e.doc.Copy(e.area)
	return e.preview(func() {
		if e.area = area.Add(e.cell().Sub(from)); e.area != area {
			e.clear(area)
			e.doc.Paste(clip, e.area.Min)
		}
	})
}

// grabHandle drags a point of the selected thing's route, or the corner of its area.
func (e *Editor) grabHandle() *gesture {
	thing, _ := e.selection()
	near := func(p image.Point) bool {
		at := e.camera.toScreen(p)
		return e.camera.toScreen(e.cursor).In(image.Rectangle{Min: at, Max: at}.Inset(-handleReach))
	}
	if i := slices.IndexFunc(thing.Route, near); i > 0 {
		thing.Route = slices.Clone(thing.Route)
		return e.preview(func() {
			thing.Route[i] = e.snapped()
			e.doc.Reshape(thing.ID, thing)
		})
	}
	if corner := thing.Area.Min; !thing.Area.Empty() && near(thing.Area.Max) {
		from, before := e.cell(), thing.Area.Size()
		return e.preview(func() {
			size := before.Add(e.cell().Sub(from).Mul(level.TileSize))
			thing.Area.Max = corner.Add(image.Pt(max(size.X, level.TileSize), max(size.Y, level.TileSize)))
			e.doc.Reshape(thing.ID, thing)
		})
	}
	return nil
}

func (e *Editor) clear(area image.Rectangle) {
	e.doc.Clear(area)
	if floor := e.layers[0]; !floor.Hidden {
		e.doc.Fill(floor, area, e.blank(floor))
	}
}

func (e *Editor) deleteSelection() {
	if thing, found := e.selection(); found {
		e.remove(thing)
	}
	e.clear(e.area)
	e.deselect()
}

func (e *Editor) copySelection() {
	if thing, found := e.selection(); found {
		e.clip = e.doc.CopyThings(edit.Span(thing.Cell(), thing.Cell()), e.withMark(thing)...)
	} else if !e.area.Empty() {
		e.clip = e.doc.Copy(e.area)
	}
}

func (e *Editor) startPaste() {
	if e.clip != nil {
		e.deselect()
		e.mode = &pasting{}
	}
}
