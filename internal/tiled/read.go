package tiled

import "cmp"

// Parse reads a map in XML or JSON. Its paths are relative to file, which also
// places errors; they are *Error. It opens no other file: Link does.
func Parse(file string, source []byte) (*Map, error) {
	m := &Map{File: file}
	if err := readDocument(file, source, "map", m.readHead, m.readBody); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Map) readHead(e element) {
	if orientation := e.Get("orientation"); orientation != "orthogonal" {
		e.failf("orientation %.40q is not supported, only orthogonal", orientation)
	}
	m.Line, m.kept = e.Line, e.Node
	m.Width, m.Height = e.whole("width"), e.whole("height")
	m.TileWidth, m.TileHeight = e.whole("tilewidth"), e.whole("tileheight")
	m.parallaxOrigin = e.point("parallaxoriginx", "parallaxoriginy", "0")
	if m.Infinite = e.flag("infinite", false); m.Infinite {
		m.Width, m.Height = 1, 1 // until its chunks are read
	}
	if err := m.CheckSize(); err != nil {
		e.failf("%w", err)
	}
}

func (m *Map) readBody(e element) {
	m.Properties = readProperties(e)
	e.takeAll("tileset", func(child element) {
		if len(m.Tilesets) == MaxTilesets {
			child.failf("the map is over the limit of %d tilesets", MaxTilesets)
		}
		m.Tilesets = append(m.Tilesets, readTilesetRef(child))
	})
	var chunks []chunk
	m.Layers = readLayers(e, &chunks)
	m.fill(e, chunks)
}

// readLayers leaves the tiles packed, in chunks, so that all can be counted before any is unpacked.
func readLayers(parent element, chunks *[]chunk) (layers []*Layer) {
	parent.take(func(e element) bool {
		layer := &Layer{Kind: LayerKind(e.Name), Line: e.Line, kept: e.Node}
		switch layer.Kind {
		case TileLayer:
			*chunks = append(*chunks, readChunks(e, layer)...)
		case ObjectLayer:
			e.takeAll("object", func(child element) { layer.Objects = append(layer.Objects, readObject(child)) })
		case ImageLayer:
			layer.Image = readImage(e)
		case GroupLayer:
			layer.Layers = readLayers(e, chunks)
		default:
			return false
		}
		layer.readCommon(e)
		layers = append(layers, layer)
		return true
	})
	return layers
}

func (l *Layer) readCommon(e element) {
	l.ID, l.Name, l.Hidden = e.whole("id"), e.Get("name"), !e.flag("visible", true)
	l.Offset, l.Properties = e.point("offsetx", "offsety", "0"), readProperties(e)
	if l.Kind == ImageLayer && !e.Has("offsetx") && !e.Has("offsety") { // as before Tiled 0.15
		l.Offset = e.point("x", "y", "0")
		e.Unset("x", "y")
	}
	l.effect = &Effect{
		Opacity: max(0, min(1, e.number("opacity", cmp.Or(e.Get("opacity"), "1")))), Tint: e.color("tintcolor", Plain().Tint),
		Parallax: e.point("parallaxx", "parallaxy", "1"), RepeatX: e.flag("repeatx", false), RepeatY: e.flag("repeaty", false),
	}
}
