package editor

import (
	"image"
	"slices"

	"threeroads/internal/edit"
	"threeroads/internal/gfx"
	"threeroads/internal/grid"
	"threeroads/internal/platform"
	"threeroads/internal/tiled"
	"threeroads/internal/ui/widget"
)

// tool names its icon, tool_NAME, and its messages, editor.tool.NAME and editor.hint.NAME.
type tool string

const (
	selector   tool = "select"
	brush      tool = "brush"
	rectangle  tool = "rectangle"
	flood      tool = "flood"
	background tool = "background"
	eraser     tool = "eraser"
	picker     tool = "picker"
	hand       tool = "hand"
)

func (t tool) paints() bool { return t == brush || t == rectangle || t == flood || t == background }

func (e *Editor) layTools() {
	keys := []platform.Key{platform.KeyV, platform.KeyB, platform.KeyR, platform.KeyF, platform.KeyG, platform.KeyE, platform.KeyI, platform.KeyH}
	for i, t := range []tool{selector, brush, rectangle, flood, background, eraser, picker, hand} {
		c := e.button("editor.tool."+string(t), string(t), func() { e.choose(t) }, widget.Key(keys[i]))
		c.Box, c.On = gfx.Box(2, mapView.Min.Y+1+i*(buttonSize+1), buttonSize, buttonSize), e.tool == t
		e.sheet.Add(c)
	}
}

func (e *Editor) choose(t tool) {
	e.tool = t
	e.deselect()
	if t.paints() && t != brush && e.palette.item.tile == 0 {
		e.take(e.palette.lastTile)
	}
}

// use starts a tool at the cursor. It returns nil if the tool has done all that it will.
func (e *Editor) use(t tool) *gesture {
	from, tile := e.cell(), e.palette.item.tile
	if t.paints() && tile != 0 && e.layer.Hidden {
		e.warn(e.say("editor.layer_is_hidden"))
		return nil
	}
	switch {
	case t == hand:
		return e.pan()
	case t == selector:
		return e.grab()
	case t == eraser:
		return e.erase()
	case t == picker:
		e.pick()
	case tile == 0:
		return e.place(e.palette.item.class)
	case t == brush:
		e.deselect()
		return e.stroke(e.layer, tile, e.nib())
	case t == rectangle:
		return e.preview(func() { e.doc.Fill(e.layer, edit.Span(from, e.cell()), tile) })
	case t == flood:
		e.doc.Flood(e.layer, from, tile)
	case t == background:
		if e.doc.FillBackground(e.layer, tile); e.doc.Revision == e.revision {
			e.tell(e.say("editor.no_background"))
		}
	}
	e.doc.Commit()
	return nil
}

var oneCell = image.Rect(0, 0, 1, 1)

// nib is the cells that the brush paints, from the cursor's. With Shift it is only that one.
func (e *Editor) nib() image.Rectangle {
	size, broad := e.world.Nibs[e.palette.item.class]
	if !broad || e.tool != brush || e.palette.item.tile == 0 || e.input.Shift() {
		return oneCell
	}
	return image.Rect(0, 0, size[0], size[1]).Sub(image.Pt((size[0]-1)/2, (size[1]-1)/2))
}

func (e *Editor) stroke(layer *tiled.Layer, tile tiled.GID, nib image.Rectangle) *gesture {
	last := e.cell()
	return &gesture{drag: func() {
		for bristle := range grid.Cells(nib) {
			e.doc.Stroke(layer, last.Add(bristle), e.cell().Add(bristle), tile)
		}
		last = e.cell()
	}}
}

// preview is a gesture that makes its change afresh wherever the cursor goes: to another cell or, with Shift, pixel.
func (e *Editor) preview(change func()) *gesture {
	var last image.Point
	begun := false
	return &gesture{drag: func() {
		if at := e.snapped(); !begun || at != last {
			begun, last = true, at
			e.doc.Rollback()
			change()
		}
	}}
}

// erase removes what it begins on: things, or else the tiles of the top layer there.
func (e *Editor) erase() *gesture {
	e.deselect()
	if _, found := e.thingAt(e.cursor); found {
		last := e.cell().Sub(image.Pt(1, 0))
		return &gesture{drag: func() {
			if thing, found := e.thingAt(e.cursor); found && e.cell() != last {
				e.remove(thing)
				last = e.cell()
			}
		}}
	}
	layer := e.layer
	if top := e.doc.Top(e.cell()); top != nil {
		layer = top
	}
	return e.stroke(layer, e.blank(layer), oneCell)
}

// blank is what erasing leaves on a layer: floor where the level is seen from above, since nothing would be a hole.
func (e *Editor) blank(layer *tiled.Layer) tiled.GID {
	if !e.world.Floored || layer != e.layers[0] {
		return 0
	}
	return e.doc.Terrain(e.style().Ground)
}

// pick puts what is under the cursor on the brush.
func (e *Editor) pick() {
	wanted, layer := item{}, e.doc.Top(e.cell())
	if thing, found := e.thingAt(e.cursor); found {
		wanted.class, layer = thing.Class, nil
	} else if layer != nil {
		wanted.tile = e.doc.Tile(layer, e.cell()).Plain()
	}
	for _, items := range e.catalog.tabs {
		if i := slices.IndexFunc(items, wanted.is); i >= 0 {
			e.take(items[i])
		}
	}
	if layer != nil {
		e.layer = layer
	}
}
