package editor

import (
	"cmp"
	"image"
	"slices"

	"threeroads/internal/edit"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// usualRoute is the length of the line that one click places, in cells.
const usualRoute = 4

// snapped is where feet go for the cursor: their place in its cell or, with Shift, the very pixel.
func (e *Editor) snapped() image.Point {
	if e.input.Shift() {
		return edit.Clamp(e.cursor, edit.Pixels(e.doc.Bounds()))
	}
	return e.world.Stand(edit.Clamp(e.cell(), e.doc.Bounds()))
}

// footing is where a thing of a class would stand for the cursor.
func (e *Editor) footing(class string) image.Point {
	if e.input.Shift() {
		return e.snapped()
	}
	cell := edit.Clamp(e.cell(), e.doc.Bounds())
	if slices.Contains(e.world.Grounded, class) {
		cell = e.ground(cell)
	}
	return e.world.Stand(cell).Sub(image.Pt(0, e.world.Lift[class]))
}

// ground returns the open cell on the floor beneath one, or on top of the wall that it is in. Over a pit, it is the same cell.
func (e *Editor) ground(from image.Point) image.Point {
	down, cell := image.Pt(0, 1), from
	for e.cellName(cell) == "solid" && cell.Y > 0 {
		cell = cell.Sub(down)
	}
	for ; cell.Y < e.doc.Map.Height; cell = cell.Add(down) {
		if below := e.cellName(cell.Add(down)); below == "solid" || below == "ledge" {
			return cell
		}
	}
	return from
}

// cellName is what the tiles make of a cell, or "" if none says.
func (e *Editor) cellName(cell image.Point) (name string) {
	for _, layer := range e.layers {
		if !layer.Hidden {
			name = cmp.Or(e.catalog.cells[e.doc.Tile(layer, cell).Plain()], name)
		}
	}
	return name
}

// place is the gesture that adds a thing. Dragging sizes an area, draws a line, or moves a point.
func (e *Editor) place(name string) *gesture {
	if !e.cell().In(e.doc.Bounds()) || name == "" {
		return nil
	}
	kind, from, start := e.catalog.kinds[name], e.cell(), e.snapped()
	if thing, found := e.thingAt(e.cursor); found && thing.Class == name {
		return e.grab()
	}
	thing := edit.Thing{Class: name, Properties: e.startingProperties(kind)}
	e.area = image.Rectangle{}
	g := e.preview(func() {
		to := edit.Clamp(e.cell(), e.doc.Bounds())
		switch kind.Shape {
		case tiled.Rectangle:
			if thing.Area = edit.Pixels(edit.Span(from, to)); from == to {
				thing.Area = e.usualArea(name, from)
			}
		case tiled.Polyline:
			if from == to && !slices.Contains(e.world.Guards, name) {
				to = edit.Clamp(from.Add(image.Pt(usualRoute, 0)), e.doc.Bounds())
			}
			if thing.Feet, thing.Route = start, nil; from != to {
				thing.Route = []image.Point{start, e.world.Stand(to)}
			}
		default:
			thing.Feet = e.footing(name)
		}
		if mark := e.world.Marks[name]; mark != "" {
			e.doc.Add(edit.Thing{Class: mark, Feet: e.footing(name)})
		}
		if tile := e.doc.Terrain(name); tile != 0 && !thing.Area.Empty() { // a false wall is drawn by the terrain of its name
			e.doc.Fill(e.layers[0], image.Rectangle{Min: edit.CellAt(thing.Area.Min), Max: edit.CellAt(thing.Area.Max)}, tile)
		}
		e.selected = e.doc.Add(thing)
	})
	g.release = func() {
		if kind.requires(textProperty) {
			e.showProperties()
		}
	}
	return g
}

// usualArea is the rectangle that one click in a cell places.
func (e *Editor) usualArea(class string, cell image.Point) image.Rectangle {
	size := cmp.Or(e.world.Sizes[class], [2]int{1, 1})
	return edit.Pixels(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(size[0], size[1]))}.Intersect(e.doc.Bounds()))
}

// startingProperties fills in what a class requires, so that a thing is never a problem just for being new.
func (e *Editor) startingProperties(kind *kind) tiled.Properties {
	var properties tiled.Properties
	for _, spec := range kind.Properties {
		value := spec.Default
		switch {
		case spec.Name == edit.Channel && slices.Contains(e.world.Doors, kind.Name):
			value = e.waitingChannel(kind.Name)
		case !spec.Required:
			continue
		case spec.Name == edit.Channel:
			value = cmp.Or(e.waitingChannel(kind.Name), e.doc.FreeChannel())
		case spec.Name == textProperty:
			value = e.say("editor.greeting")
		case value == "" && len(spec.Choices) > 0:
			value = spec.Choices[0]
		}
		if value != "" {
			properties = append(properties, written(spec, value))
		}
	}
	return properties
}

// waitingChannel pairs a new switch with a door that has none, and a new door with such a switch. It is "" if none is waiting.
func (e *Editor) waitingChannel(class string) string {
	isSwitch := func(class string) bool { return slices.Contains(e.world.Switches, class) }
	for _, thing := range slices.Backward(e.things) {
		channel := thing.Value(edit.Channel)
		paired := func(other edit.Thing) bool {
			return other.Value(edit.Channel) == channel && isSwitch(other.Class) == isSwitch(class)
		}
		if channel != "" && !slices.ContainsFunc(e.things, paired) {
			return channel
		}
	}
	return ""
}

// outline is the part of the map that a thing covers, in pixels.
func (e *Editor) outline(t *edit.Thing) image.Rectangle {
	if !t.Area.Empty() {
		return t.Area
	}
	return e.catalog.kind(t.Class).picture(e).box.Add(t.Feet)
}

// thingAt returns the smallest thing under a pixel. A large area is found only by its edge, so that what is inside can be reached.
func (e *Editor) thingAt(pixel image.Point) (found edit.Thing, ok bool) {
	const large = 3 * level.TileSize
	least := 0
	for i := range e.things {
		thing := &e.things[i]
		box := e.outline(thing)
		hit, size := pixel.In(box), box.Dx()*box.Dy()
		switch {
		case !thing.Area.Empty() && min(box.Dx(), box.Dy()) >= large:
			hit = hit && !pixel.In(box.Inset(level.TileSize*3/4))
		case thing.Area.Empty() && thing.Cell() == edit.CellAt(pixel):
			hit = true
		}
		if hit && (!ok || size <= least) {
			found, ok, least = *thing, true, size
		}
	}
	return found, ok
}
