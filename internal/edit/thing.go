package edit

import (
	"image"
	"math"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// Thing is an object of the map, measured as the game does: in pixels of 16 to a cell.
type Thing struct {
	ID         int
	Class      string
	Feet       image.Point
	Area       image.Rectangle // empty unless it is a rectangle
	Route      []image.Point   // begins at Feet
	Loops      bool
	Properties tiled.Properties
}

// Cell is the one that the thing stands in. Feet on a cell's bottom edge are in it.
func (t Thing) Cell() image.Point { return CellAt(t.Feet.Sub(image.Pt(0, 1))) }

// Value returns a property of the thing, or "".
func (t Thing) Value(name string) string { return t.Properties.Get(name) }

// Things lists the visible objects, in the map's order.
func (d *Document) Things() []Thing {
	var things []Thing
	for _, layer := range d.Map.Leaves() {
		for _, object := range layer.Objects {
			if !layer.Hidden && !object.Hidden {
				things = append(things, d.thingOf(object, layer.Offset))
			}
		}
	}
	return things
}

func (d *Document) thingOf(o tiled.Object, offset tiled.Point) Thing {
	at := func(x, y float64) image.Point { return d.toPixels(o.At.X+offset.X+x, o.At.Y+offset.Y+y) }
	t := Thing{ID: o.ID, Class: o.Class, Feet: at(o.Width/2, o.Height), Loops: o.Shape == tiled.Polygon, Properties: o.Properties}
	t.Area = image.Rectangle{Min: at(0, 0), Max: at(o.Width, o.Height)}
	if o.GID != 0 { // a tile object hangs from its bottom left
		up := image.Pt(0, t.Area.Dy())
		t.Area, t.Feet = t.Area.Sub(up), t.Feet.Sub(up)
	}
	for _, point := range o.Points {
		t.Route = append(t.Route, at(point.X, point.Y))
		t.Feet = t.Route[0]
	}
	return t
}

func (d *Document) toPixels(x, y float64) image.Point {
	scale := func(n float64, tile int) int { return int(math.Round(n * level.TileSize / float64(tile))) }
	return image.Pt(scale(x, d.Map.TileWidth), scale(y, d.Map.TileHeight))
}

// toMap converts a distance to the map's own pixels.
func (d *Document) toMap(p image.Point) tiled.Point {
	return tiled.Point{X: float64(p.X*d.Map.TileWidth) / level.TileSize, Y: float64(p.Y*d.Map.TileHeight) / level.TileSize}
}

func minus(a, b tiled.Point) tiled.Point { return tiled.Point{X: a.X - b.X, Y: a.Y - b.Y} }

// shape gives an object the outline of a thing, on a layer with that offset.
func (d *Document) shape(o *tiled.Object, t Thing, offset tiled.Point) {
	corner, size := t.Feet, tiled.Point{}
	o.Shape, o.Points = tiled.Dot, nil
	switch {
	case len(t.Route) > 1:
		corner, o.Shape = t.Route[0], tiled.Polyline
		if t.Loops {
			o.Shape = tiled.Polygon
		}
		for _, point := range t.Route {
			o.Points = append(o.Points, d.toMap(point.Sub(corner)))
		}
	case !t.Area.Empty():
		corner, size, o.Shape = t.Area.Min, d.toMap(t.Area.Size()), tiled.Rectangle
		if o.GID != 0 {
			corner.Y = t.Area.Max.Y
		}
	}
	o.At, o.Width, o.Height = minus(d.toMap(corner), offset), size.X, size.Y
}
