package editor

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/tiled"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

const (
	paletteColumns, paletteRows = 5, 5
	swatchSize                  = 24 // pixels
)

// tab is a page of the palette.
type tab int

const (
	tilesTab tab = iota
	thingsTab
	propsTab
	tabCount
)

// item is what the brush can carry: a tile, or else a class of thing.
type item struct {
	tile  tiled.GID
	class string // of a thing, or a tile's terrain
	name  string // as shown
	tab   tab
	own   bool // a tile of the player's, which can be marked solid
}

func (i item) is(other item) bool {
	return i.tile == other.tile && (i.tile != 0 || i.class == other.class)
}

type palette struct {
	tab            tab
	top            int // the first row shown
	item, lastTile item
}

// take puts an item on the brush, turns to it in the palette, and goes to the layer where it belongs.
func (e *Editor) take(it item) {
	p := &e.palette
	row := slices.IndexFunc(e.catalog.tabs[it.tab], it.is) / paletteColumns
	p.item, p.tab, p.top = it, it.tab, max(row-paletteRows+1, min(p.top, row))
	e.deselect()
	if it.tile == 0 || !e.tool.paints() {
		e.tool = brush
	}
	if it.tile == 0 {
		return
	}
	p.lastTile = it
	named := func(name string) int {
		return slices.IndexFunc(e.layers, func(l *tiled.Layer) bool { return l.Name == name })
	}
	// A layer of the player's own is theirs to paint with anything.
	for _, usual := range e.world.Layers {
		if home := named(e.world.Home(it.class)); usual.Name == e.layer.Name && home >= 0 {
			e.layer = e.layers[home]
		}
	}
}

func (e *Editor) stepPalette(by int) {
	if items := e.catalog.tabs[e.palette.tab]; len(items) > 0 && e.gesture == nil {
		e.cancel()
		e.take(items[gfx.Wrap(slices.IndexFunc(items, e.palette.item.is)+by, len(items))])
	}
}

func (e *Editor) layPalette() {
	e.layTabs()
	p, items := &e.palette, e.catalog.tabs[e.palette.tab]
	slots := len(items)
	if p.tab == tilesTab {
		slots++ // for the button that adds pictures
	}
	last := max(0, (slots+paletteColumns-1)/paletteColumns-paletteRows)
	p.top = max(0, min(p.top, last))
	for slot := range paletteColumns * paletteRows {
		var c widget.Control
		switch i := p.top*paletteColumns + slot; {
		case i < len(items):
			c = e.swatch(items[i])
		case i < slots:
			c = e.button("editor.pictures", "add", e.showPictures)
		default:
			continue
		}
		at := paletteBox.Min.Add(image.Pt(slot%paletteColumns, slot/paletteColumns).Mul(swatchSize + 1))
		c.Box = gfx.Box(at.X, at.Y, swatchSize, swatchSize)
		e.sheet.Add(c)
	}
	e.layPaletteFoot(last)
}

func (e *Editor) layTabs() {
	ids := [tabCount]string{"editor.tab.tiles", "editor.tab.things", "editor.tab.props"}
	spare, x := paletteBox.Dx()-len(ids)+1, paletteBox.Min.X
	for _, id := range ids {
		spare -= e.Kit.Body.Width(e.say(id))
	}
	for t, id := range ids {
		box := gfx.Box(x, mapView.Min.Y+1, e.Kit.Body.Width(e.say(id))+(spare+t)/len(ids), 15)
		e.sheet.Add(widget.Control{
			ID: id, Text: e.say(id), Box: box, On: e.palette.tab == tab(t), Keys: []widget.Chord{widget.Key(platform.Key1 + platform.Key(t))},
			Do: e.command(func() { e.turnTo(tab(t)) }),
		})
		x = box.Max.X + 1
	}
}

func (e *Editor) turnTo(t tab) {
	e.palette.tab, e.palette.top = t, 0
	if t == tilesTab && e.palette.lastTile.tile != 0 {
		e.take(e.palette.lastTile)
	}
}

func (e *Editor) swatch(it item) widget.Control {
	sprite, id := e.spriteOf(it), "thing."+it.class
	if it.tile != 0 {
		id = "tile." + it.name
	}
	if size := sprite.Size; size.Y > 3*size.X { // such as a net on its rope: the foot is what tells
		sprite = new(sprite.Part(image.Rect(0, size.Y-size.X, size.X, size.Y)))
	}
	solid := it.own && e.catalog.cells[it.tile] == "solid"
	initial := "" // tells apart things that have only a mark for a picture
	if it.tile == 0 && e.catalog.kind(it.class).picture(e).standIn {
		initial = string([]rune(it.name)[:1])
	}
	return widget.Control{
		ID: id, Tip: it.name, Look: widget.Button, On: it.is(e.palette.item), Do: e.command(func() { e.take(it) }),
		Paint: func(box image.Rectangle) {
			e.canvas().Stretch(sprite, fitted(sprite.Size, box.Inset(1)), gfx.Style{})
			e.Kit.Body.Draw(e.canvas(), initial, box.Min.Add(image.Pt(2, 0)), ui.Gold())
			if solid {
				e.canvas().Draw(e.icons["solid"], box.Max.Sub(e.icons["solid"].Size), gfx.Style{})
			}
		},
	}
}

// fitted centres a size in a box, shrunk if it must be.
func fitted(size image.Point, box image.Rectangle) image.Rectangle {
	if longest := max(size.X, size.Y); longest > box.Dx() {
		size = image.Pt(max(1, size.X*box.Dx()/longest), max(1, size.Y*box.Dx()/longest))
	}
	corner := box.Min.Add(box.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// layPaletteFoot names what is on the brush, and turns the pages.
func (e *Editor) layPaletteFoot(lastTop int) {
	p, row := &e.palette, gfx.Box(paletteBox.Min.X, paletteBox.Max.Y+1, paletteBox.Dx(), 14)
	add := func(c widget.Control) {
		c.Box, row.Max.X = gfx.Box(row.Max.X-14, row.Min.Y, 14, 14), row.Max.X-15
		e.sheet.Add(c)
	}
	if lastTop > 0 {
		down := e.button("editor.page_down", "down", func() { p.top += paletteRows })
		up := e.button("editor.page_up", "up", func() { p.top -= paletteRows })
		down.Off, up.Off = p.top == lastTop, p.top == 0
		add(down)
		add(up)
	}
	if tile := p.item.tile; p.item.own {
		solid := e.catalog.cells[tile] == "solid"
		mark := e.button("editor.mark_solid", "solid", func() { e.doc.SetSolid(tile, !solid) }, widget.Key(platform.KeyM))
		mark.On = solid
		add(mark)
	}
	e.sheet.Add(widget.Control{Look: widget.Label, Box: row, Color: widget.Gold, Text: widget.Cut(e.Kit.Body, p.item.name, row.Dx())})
}
