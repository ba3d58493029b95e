package editor

import (
	"image"
	"math"
	"slices"

	"threeroads/internal/edit"
	"threeroads/internal/gfx"
	"threeroads/internal/grid"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
)

// The colours of what is drawn over the map, all from the palette.
var (
	areaColor  = gfx.RGB(0x66bce4)
	routeColor = gfx.RGB(0xffec9a)
	linkColor  = gfx.RGB(0xb0ecf0)
	proofColor = gfx.RGB(0x8cc955)
	cellColors = map[string]gfx.Color{
		"solid": gfx.RGB(0xd84044), "low": gfx.RGB(0x3a86cc), "ledge": gfx.RGB(0xf7bd3f),
		"spikes": gfx.RGB(0xb85a86), "pit": gfx.RGB(0xb85a86), "safe": gfx.RGB(0x4ba04c),
	}
)

// pulse goes from 0 to 1 and back, about once a second.
func (e *Editor) pulse() float64 { return (1 + math.Sin(float64(e.Kit.Age)/9)) / 2 }

// line joins two pixels of the map. Only the part in view costs time.
func (e *Editor) line(from, to image.Point, color gfx.Color) {
	a, b := e.camera.toScreen(from), e.camera.toScreen(to)
	span := image.Rectangle{Min: a, Max: b}.Canon().Inset(-1)
	switch {
	case !span.Overlaps(mapView):
	case span.Dx()+span.Dy() > 2*gfx.Width:
		e.line(from, from.Add(to).Div(2), color)
		e.line(from.Add(to).Div(2), to, color)
	default:
		e.canvas().Line(a.Add(image.Pt(0, 1)), b.Add(image.Pt(0, 1)), ui.Void.Alpha(0.6), gfx.Over)
		e.canvas().Line(a, b, color, gfx.Over)
	}
}

func (e *Editor) knob(pixel image.Point, color gfx.Color) {
	at := e.camera.toScreen(pixel)
	e.canvas().Fill(gfx.Box(at.X-2, at.Y-2, 5, 5), ui.Void)
	e.canvas().Fill(gfx.Box(at.X-1, at.Y-1, 3, 3), color)
}

// drawMarks draws all that the game does not: things at rest, their routes and links, and the tool.
func (e *Editor) drawMarks() {
	seen := e.camera.visible()
	cells := edit.Span(edit.CellAt(seen.Min), edit.CellAt(seen.Max)).Intersect(e.doc.Bounds())
	e.drawGrid(cells)
	if e.showSolids {
		e.drawSolids(cells)
	}
	for i := range e.things {
		e.drawThing(&e.things[i], 0)
		e.drawRoute(&e.things[i])
		e.drawLinks(&e.things[i])
	}
	e.drawProof()
	e.drawProblems()
	e.drawSelection()
	if e.mode != nil {
		e.mode.draw(e)
	} else if e.aiming && e.dialog == nil && e.tool != hand && e.cell().In(e.doc.Bounds()) {
		e.drawCursor()
	}
}

func (e *Editor) drawGrid(cells image.Rectangle) {
	if e.camera.zoom < 0 {
		return
	}
	box, side := e.camera.box(edit.Pixels(cells)), level.TileSize<<e.camera.zoom
	color := widget.Paper.Alpha(0.06)
	for x := box.Min.X; x < box.Max.X; x += side {
		e.canvas().Fill(gfx.Box(x, box.Min.Y, 1, box.Dy()), color)
	}
	for y := box.Min.Y; y < box.Max.Y; y += side {
		e.canvas().Fill(gfx.Box(box.Min.X, y, box.Dx(), 1), color)
	}
}

func (e *Editor) drawSolids(cells image.Rectangle) {
	shade := func(cells image.Rectangle, name string) {
		if color, marked := cellColors[name]; marked {
			e.canvas().Fill(e.camera.box(edit.Pixels(cells)), color.Alpha(0.45))
		}
	}
	for cell := range grid.Cells(cells) {
		shade(edit.Span(cell, cell), e.cellName(cell))
	}
	for _, placed := range e.picture.props {
		if box := placed.Footprint(); !box.Empty() {
			shade(edit.Span(edit.CellAt(box.Min), edit.CellAt(box.Max.Sub(image.Pt(1, 1)))), placed.Cell)
		}
	}
}

// drawThing leaves a placed prop to the picture, which lights it, unless it has nothing to show there.
func (e *Editor) drawThing(t *edit.Thing, fade float32) {
	c, kind := e.canvas(), e.catalog.kind(t.Class)
	if !e.outline(t).Inset(-4 * level.TileSize).Overlaps(e.camera.visible()) {
		return
	}
	look := kind.picture(e)
	if look.side != nil && t.Area.Dy() > t.Area.Dx() {
		look = look.side
	}
	if !t.Area.Empty() && kind.prop == nil {
		c.Fill(e.camera.box(t.Area), areaColor.Alpha(0.1))
		c.Outline(e.camera.box(t.Area), areaColor.Alpha(0.7))
	}
	if kind.prop == nil && e.markOf(t) == 0 || fade > 0 || look.standIn {
		c.Stretch(look.sprite, e.camera.box(look.box.Add(t.Feet)), gfx.Style{Fade: fade, Flip: t.Value("facing") == "left"})
	}
	if t.Class == level.StartClass {
		c.Stand(e.icons["start"], e.camera.toScreen(image.Pt(t.Feet.X, t.Feet.Y+look.box.Min.Y)), gfx.Style{Fade: fade})
	}
}

func (e *Editor) drawRoute(t *edit.Thing) {
	for i, point := range t.Route {
		if i+1 < len(t.Route) || t.Loops {
			e.line(point, t.Route[(i+1)%len(t.Route)], routeColor)
		}
	}
	for _, point := range t.Route {
		e.knob(point, routeColor)
	}
}

// drawLinks joins a switch to all that it works.
func (e *Editor) drawLinks(t *edit.Thing) {
	if !slices.Contains(e.world.Switches, t.Class) || t.Value(edit.Channel) == "" {
		return
	}
	for i := range e.things {
		if other := &e.things[i]; other.Value(edit.Channel) == t.Value(edit.Channel) && !slices.Contains(e.world.Switches, other.Class) {
			e.line(middle(e.outline(t)), middle(e.outline(other)), linkColor.Alpha(0.8))
			e.knob(middle(e.outline(other)), linkColor)
		}
	}
}

func (e *Editor) drawSelection() {
	c, color := e.canvas(), widget.Gold.Mix(widget.Paper, e.pulse())
	if thing, found := e.selection(); found {
		c.Outline(e.camera.box(e.outline(&thing)).Inset(-1), color)
		if !thing.Area.Empty() {
			e.knob(thing.Area.Max, color)
		}
	}
	if !e.area.Empty() {
		c.Fill(e.camera.box(edit.Pixels(e.area)), widget.Gold.Alpha(0.12))
		c.Outline(e.camera.box(edit.Pixels(e.area)), color)
	}
}

// drawCursor shows what a press would do.
func (e *Editor) drawCursor() {
	c, it := e.canvas(), e.palette.item
	box := e.camera.box(edit.Pixels(e.nib().Add(e.cell())))
	thing, over := e.thingAt(e.cursor)
	switch {
	case e.gesture != nil:
	case it.tile == 0 && over && thing.Class == it.class:
		box = e.camera.box(e.outline(&thing))
	case !e.tool.paints() && over:
		box = e.camera.box(e.outline(&thing))
	case !e.tool.paints():
	case it.tile != 0:
		for cell := range grid.Cells(e.nib().Add(e.cell())) {
			c.Stretch(e.spriteOf(it), e.camera.box(edit.Pixels(oneCell.Add(cell))), gfx.Style{Fade: 0.5})
		}
	case it.class != "":
		ghost := edit.Thing{Class: it.class, Feet: e.footing(it.class)}
		if e.catalog.kind(it.class).Shape == tiled.Rectangle {
			ghost.Area = e.usualArea(it.class, e.cell())
			ghost.Feet = image.Pt(middle(ghost.Area).X, ghost.Area.Max.Y)
		}
		e.drawThing(&ghost, 0.4)
	}
	c.Outline(box.Inset(-1), ui.Void.Alpha(0.6))
	c.Outline(box, widget.Paper)
}
