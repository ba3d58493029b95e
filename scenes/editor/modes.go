package editor

import (
	"image"
	"slices"

	"threeroads/internal/edit"
	"threeroads/internal/gfx"
	"threeroads/internal/ui/widget"
)

// mode borrows the clicks from the tool, until it ends itself or is cancelled.
type mode interface {
	hint() string // a message ID
	hover(e *Editor)
	press(e *Editor)
	draw(e *Editor)
}

// pasting carries the clipboard on the cursor.
type pasting struct{ area image.Rectangle }

func (*pasting) hint() string { return "editor.hint.paste" }

func (p *pasting) hover(e *Editor) {
	corner := e.cell().Sub(e.clip.Size.Div(2))
	if area := (image.Rectangle{Min: corner, Max: corner.Add(e.clip.Size)}); area != p.area {
		p.area = area
		e.doc.Rollback()
		e.doc.Paste(e.clip, corner)
	}
}

func (p *pasting) press(e *Editor) {
	p.hover(e)
	e.doc.Commit()
	e.mode = nil
}

func (p *pasting) draw(e *Editor) { e.canvas().Outline(e.camera.box(edit.Pixels(p.area)), widget.Gold) }

// routing draws the selected thing a new route, a click for each point.
type routing struct{ route []image.Point }

func (e *Editor) startRoute() {
	thing, _ := e.selection()
	e.mode = &routing{[]image.Point{thing.Feet}}
}

func (*routing) hint() string  { return "editor.hint.route" }
func (*routing) hover(*Editor) {}

func (r *routing) press(e *Editor) {
	cell := func(p image.Point) image.Point { return edit.Thing{Feet: p}.Cell() }
	next, loops := e.snapped(), false
	switch last := r.route[len(r.route)-1]; {
	case cell(next) == cell(last) && len(r.route) == 1:
		return
	case cell(next) == cell(last):
		e.mode = nil
	case cell(next) == cell(r.route[0]):
		e.mode, loops = nil, len(r.route) > 2
	default:
		r.route = append(r.route, next)
	}
	e.doc.Reshape(e.selected, edit.Thing{Route: r.route, Loops: loops})
	e.doc.Commit()
}

func (r *routing) draw(e *Editor) { e.line(r.route[len(r.route)-1], e.snapped(), widget.Paper) }

// linking joins the selected thing to the next one clicked.
type linking struct{}

func (linking) hint() string  { return "editor.hint.link" }
func (linking) hover(*Editor) {}

func (linking) takes(e *Editor, t *edit.Thing) bool {
	return t.ID != e.selected && e.catalog.kind(t.Class).has(edit.Channel)
}

func (l linking) press(e *Editor) {
	other, found := e.thingAt(e.cursor)
	if !found || !l.takes(e, &other) {
		e.warn(e.say("editor.cannot_link"))
		return
	}
	first, second := e.selected, other.ID
	if thing, _ := e.selection(); slices.Contains(e.world.Switches, other.Class) && !slices.Contains(e.world.Switches, thing.Class) && thing.Value(edit.Channel) != "" {
		first, second = second, first // a switch joins a door's other switches, whichever was clicked first
	}
	e.doc.Link(first, second)
	e.doc.Commit()
	e.mode = nil
	e.tell(e.say("editor.linked"))
}

func (l linking) draw(e *Editor) {
	for i := range e.things {
		if thing := &e.things[i]; l.takes(e, thing) {
			e.canvas().Outline(e.camera.box(e.outline(thing)).Inset(-1), linkColor.Mix(gfx.White(), e.pulse()))
		}
	}
	if thing, found := e.selection(); found {
		e.line(middle(e.outline(&thing)), e.cursor, linkColor)
	}
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
