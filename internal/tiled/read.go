package tiled

import (
	"cmp"
	"strings"
)

// Parse reads a .tmx document. The file name is for errors, which are *Error.
// External tilesets are left for the caller to find and give to ParseTileset.
func Parse(file string, source []byte) (*Map, error) {
	m := &Map{}
	if err := readDocument(file, source, "map", m.read); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Map) read(e element) {
	m.Line = e.line
	m.Width, m.Height = e.whole("width"), e.whole("height")
	m.TileWidth, m.TileHeight = e.whole("tilewidth"), e.whole("tileheight")
	if orientation := e.attribute("orientation"); orientation != "orthogonal" {
		e.failf("orientation %q is not supported, only orthogonal", orientation)
	}
	if e.attribute("infinite") == "1" {
		e.failf("infinite maps are not supported: untick Infinite in the map's properties")
	}
	if err := m.CheckSize(); err != nil {
		e.failf("%w", err)
	}
	e.children(func(child element) {
		switch child.name {
		case "properties":
			m.Properties.read(child, "")
		case "tileset":
			if len(m.Tilesets) == MaxTilesets {
				child.failf("the map is over the limit of %d tilesets", MaxTilesets)
			}
			m.Tilesets = append(m.Tilesets, readTilesetRef(child))
		default:
			m.Layers = m.appendLayer(m.Layers, child)
		}
	})
}

// appendLayer reads e onto layers if it is a layer, and skips it otherwise.
func (m *Map) appendLayer(layers []*Layer, e element) []*Layer {
	kind := LayerKind(e.name)
	if kind != TileLayer && kind != ObjectLayer && kind != ImageLayer && kind != GroupLayer {
		e.skip()
		return layers
	}
	layer := &Layer{
		Kind: kind, ID: e.whole("id"), Name: e.attribute("name"), Hidden: e.hidden(),
		Offset: Point{e.pixels("offsetx"), e.pixels("offsety")}, Line: e.line,
	}
	if w, h := e.whole("width"), e.whole("height"); kind == TileLayer && (w != m.Width || h != m.Height) {
		e.failf("layer %q is %dx%d tiles, but the map is %dx%d", layer.Name, w, h, m.Width, m.Height)
	}
	e.children(func(child element) { m.readInLayer(layer, child) })
	if kind == TileLayer && layer.Tiles == nil {
		e.failf("layer %q has no <data>", layer.Name)
	}
	return append(layers, layer)
}

func (m *Map) readInLayer(layer *Layer, e element) {
	switch {
	case e.name == "properties":
		layer.Properties.read(e, "")
	case e.name == "data" && layer.Kind == TileLayer:
		layer.Tiles = readTiles(e, m.Width*m.Height)
	case e.name == "object" && layer.Kind == ObjectLayer:
		layer.Objects = append(layer.Objects, readObject(e))
	case e.name == "image" && layer.Kind == ImageLayer:
		layer.Image = readImage(e)
	case layer.Kind == GroupLayer:
		layer.Layers = m.appendLayer(layer.Layers, e)
	default:
		e.skip()
	}
}

func readObject(e element) Object {
	if template := e.attribute("template"); template != "" {
		e.failf("templates are not supported: detach this object from %q", template)
	}
	object := Object{
		ID: e.whole("id"), Name: e.attribute("name"), Class: e.class(),
		At: Point{e.pixels("x"), e.pixels("y")}, Width: e.pixels("width"), Height: e.pixels("height"),
		Rotation: e.pixels("rotation"), GID: e.gid("gid"), Hidden: e.hidden(), Line: e.line,
	}
	e.children(func(child element) {
		switch shape := Shape(child.name); shape {
		case "properties":
			object.Properties.read(child, "")
		case Polyline, Polygon:
			object.Shape, object.Points = shape, readPoints(child)
		case Text:
			object.Shape, object.Text = shape, child.text()
		case Dot, Ellipse:
			object.Shape = shape
			child.skip()
		default:
			child.failf("objects of shape %q are not supported", child.name)
		}
	})
	return object
}

func readPoints(e element) []Point {
	var points []Point
	for pair := range strings.FieldsSeq(e.attribute("points")) {
		if e.elements++; e.elements > MaxElements {
			e.failf("the file is over the limit of %d objects and points", MaxElements)
			break
		}
		x, y, _ := strings.Cut(pair, ",")
		points = append(points, Point{e.number("point", x), e.number("point", y)})
	}
	if len(points) == 0 {
		e.failf("<%s> has no points", e.name)
	}
	e.skip()
	return points
}

func (p *Properties) read(e element, prefix string) {
	e.children(func(child element) {
		name, kind := prefix+child.attribute("name"), child.attribute("type")
		if kind == "class" {
			child.children(func(members element) { p.read(members, name+".") })
			return
		}
		// A value of several lines is the element's text.
		*p = append(*p, Property{Name: name, Type: kind, Value: cmp.Or(child.attribute("value"), child.text())})
	})
}
