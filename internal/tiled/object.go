package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/tiled/tree"
)

// Shape is an object's outline. Its value is the XML element that says so.
type Shape string

// The shapes of object. A tile object is a Rectangle with a GID.
const (
	Rectangle Shape = ""
	Dot       Shape = "point"
	Ellipse   Shape = "ellipse"
	Capsule   Shape = "capsule"
	Polyline  Shape = "polyline"
	Polygon   Shape = "polygon"
	Text      Shape = "text"
)

// Object is something placed freely on an object layer. Once its map is linked,
// it has whatever it inherits from its template as well.
type Object struct {
	ID            int
	Name, Class   string
	Shape         Shape
	At            Point
	Width, Height float64
	Rotation      float64 // degrees clockwise about At
	GID           GID
	Points        []Point // of a Polyline or Polygon, from At
	Text          string
	Hidden        bool
	Properties    Properties
	Line          int

	template    *Object // once linked
	kept, shape *tree.Node
}

func readObject(e element) Object {
	size := e.point("width", "height", "0")
	o := Object{
		ID: e.whole("id"), Name: e.Get("name"), Class: e.Get(classKey(e.Node)), At: e.point("x", "y", "0"), Width: size.X, Height: size.Y,
		Rotation: e.number("rotation", cmp.Or(e.Get("rotation"), "0")), GID: e.gid("gid"), Hidden: !e.flag("visible", true),
		Properties: readProperties(e), Line: e.Line, kept: e.Node,
	}
	e.take(func(child element) bool {
		switch Shape(child.Name) {
		case Polyline, Polygon:
			o.Points = readPoints(child)
		case Text:
			o.Text = string(child.Text)
		case Dot, Ellipse, Capsule:
		default:
			return false
		}
		o.Shape, o.shape = Shape(child.Name), child.Node
		return true
	})
	return o
}

func readPoints(e element) (points []Point) {
	for pair := range strings.FieldsSeq(e.Get("points")) {
		x, y, _ := strings.Cut(pair, ",")
		if points = append(points, Point{e.number("point", x), e.number("point", y)}); e.err != nil {
			break
		}
	}
	if len(points) == 0 {
		e.failf("the %s has no points", e.Name)
	}
	return points
}

// object leaves out of an instance whatever it merely inherits, unless it is to stand alone.
func (w writer) object(o Object) *tree.Node {
	n, usual := o.kept.Clone("object"), cmp.Or(o.template, &Object{})
	if w.packed {
		n.Unset("template")
		usual = &Object{}
	}
	put(n, "id", strconv.Itoa(o.ID), "0")
	put(n, "name", o.Name, usual.Name)
	put(n, classKey(n), o.Class, usual.Class)
	putNumber(n, "gid", float64(o.GID), float64(usual.GID))
	n.Set("x", formatNumber(o.At.X)).Set("y", formatNumber(o.At.Y))
	if resized := o.Width != usual.Width || o.Height != usual.Height; resized && n.Has("template") {
		n.Set("width", "").Set("height", "") // Tiled overrides the size as a whole
	}
	putNumber(n, "width", o.Width, usual.Width)
	putNumber(n, "height", o.Height, usual.Height)
	putNumber(n, "rotation", o.Rotation, usual.Rotation)
	put(n, "visible", formatFlag(!o.Hidden), formatFlag(!usual.Hidden))
	slices.DeleteFunc(slices.Clone(o.Properties), func(p Property) bool { return slices.Contains(usual.Properties, p) }).write(n)
	inherited := o.shape == usual.shape && o.Shape == usual.Shape && o.Text == usual.Text && slices.Equal(o.Points, usual.Points)
	if o.Shape != Rectangle && !inherited {
		n.Children = append(n.Children, o.outline())
	}
	return n
}

func (o Object) outline() *tree.Node {
	n := &tree.Node{Name: string(o.Shape)}
	if o.shape != nil && o.shape.Name == n.Name {
		n = o.shape.Clone(n.Name)
	}
	pairs := make([]string, len(o.Points))
	for i, point := range o.Points {
		pairs[i] = formatNumber(point.X) + "," + formatNumber(point.Y)
	}
	put(n, "points", strings.Join(pairs, " "), "")
	n.Text = []byte(o.Text)
	return n
}
