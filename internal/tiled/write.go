package tiled

import (
	"bytes"
	"encoding/xml"
	"strconv"
	"strings"
)

// Encode returns the map as a .tmx document with CSV layers. It writes what Map
// holds, so whatever Parse passed over (tints, animations, Wang sets) is not in it.
func (m *Map) Encode() []byte {
	root := &node{name: "map"}
	root.set("version", "1.10").set("orientation", "orthogonal").set("renderorder", "right-down").
		setWhole("width", m.Width).setWhole("height", m.Height).
		setWhole("tilewidth", m.TileWidth).setWhole("tileheight", m.TileHeight).set("infinite", "0")
	layerID, objectID := highestIDs(m.Layers)
	root.setWhole("nextlayerid", layerID+1).setWhole("nextobjectid", objectID+1)
	m.Properties.write(root)
	for _, ref := range m.Tilesets {
		n := root.add("tileset").setWhole("firstgid", int(ref.FirstGID)).set("source", ref.Source)
		if ref.Embedded != nil {
			ref.Embedded.write(n)
		}
	}
	m.writeLayers(root, m.Layers)

	out := bytes.NewBufferString(xml.Header)
	root.write(out, "")
	return out.Bytes()
}

func highestIDs(layers []*Layer) (layerID, objectID int) {
	for _, layer := range layers {
		innerLayer, innerObject := highestIDs(layer.Layers)
		layerID, objectID = max(layerID, layer.ID, innerLayer), max(objectID, innerObject)
		for _, object := range layer.Objects {
			objectID = max(objectID, object.ID)
		}
	}
	return layerID, objectID
}

func (m *Map) writeLayers(parent *node, layers []*Layer) {
	for _, layer := range layers {
		n := parent.add(string(layer.Kind)).setWhole("id", layer.ID).set("name", layer.Name)
		layer.Properties.write(n)
		if layer.Kind == TileLayer {
			n.setWhole("width", m.Width).setWhole("height", m.Height)
			n.add("data").set("encoding", "csv").content = formatCSV(layer.Tiles, m.Width)
		}
		n.setHidden(layer.Hidden).setNumber("offsetx", layer.Offset.X).setNumber("offsety", layer.Offset.Y)
		layer.Image.write(n)
		for _, object := range layer.Objects {
			object.write(n)
		}
		m.writeLayers(n, layer.Layers)
	}
}

func formatCSV(tiles []GID, width int) []byte {
	var text []byte
	for i, tile := range tiles {
		if i > 0 {
			text = append(text, ',')
		}
		if i%width == 0 {
			text = append(text, '\n')
		}
		text = strconv.AppendUint(text, uint64(tile), 10)
	}
	return append(text, '\n')
}

func (o Object) write(parent *node) {
	n := parent.add("object").setWhole("id", o.ID).set("name", o.Name).set("type", o.Class).setWhole("gid", int(o.GID)).
		set("x", formatNumber(o.At.X)).set("y", formatNumber(o.At.Y)).
		setNumber("width", o.Width).setNumber("height", o.Height).setNumber("rotation", o.Rotation).setHidden(o.Hidden)
	o.Properties.write(n)
	if o.Shape == Rectangle {
		return
	}
	pairs := make([]string, len(o.Points))
	for i, point := range o.Points {
		pairs[i] = formatNumber(point.X) + "," + formatNumber(point.Y)
	}
	n.add(string(o.Shape)).set("points", strings.Join(pairs, " ")).content = escape(o.Text)
}

func (t *Tileset) write(n *node) {
	n.set("name", t.Name).setWhole("tilewidth", t.TileWidth).setWhole("tileheight", t.TileHeight).
		setWhole("spacing", t.Spacing).setWhole("margin", t.Margin).
		setWhole("tilecount", t.TileCount).setWhole("columns", t.Columns).set("objectalignment", t.ObjectAlignment)
	t.Properties.write(n)
	t.Image.write(n)
	for _, tile := range t.Tiles {
		child := n.add("tile").set("id", strconv.Itoa(tile.ID)).set("type", tile.Class)
		tile.Properties.write(child)
		tile.Image.write(child)
	}
}

func (i Image) write(parent *node) {
	if i != (Image{}) {
		parent.add("image").set("source", i.Source).setWhole("width", i.Width).setWhole("height", i.Height)
	}
}

func (p Properties) write(parent *node) {
	if len(p) == 0 {
		return
	}
	list := parent.add("properties")
	for _, property := range p {
		list.add("property").set("name", property.Name).set("type", property.Type).set("value", property.Value)
	}
}
