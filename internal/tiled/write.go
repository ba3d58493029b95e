package tiled

import (
	"cmp"
	"slices"
	"strconv"

	"threeroads/internal/tiled/tree"
)

// writer turns a map back into a tree: what was kept of each part, with its fields written over that.
type writer struct {
	*Map
	packed bool                  // hold images in the map, and detach objects from templates
	common func(TilesetRef) bool // which external tilesets a packed map may name
}

// Encode returns the map as a .tmx document, with its paths as they are.
func (m *Map) Encode() []byte { return writer{Map: m}.root().XML() }

// Pack returns a linked map as a .tmx document that needs no other file,
// except the tilesets that common accepts. Those go by their base names.
func (m *Map) Pack(common func(TilesetRef) bool) []byte { return writer{m, true, common}.root().XML() }

func (w writer) root() *tree.Node {
	n := w.kept.Clone("map")
	n.Set("version", cmp.Or(n.Get("version"), "1.10")).Set("orientation", "orthogonal").Set("renderorder", cmp.Or(w.RenderOrder(), "right-down"))
	w.writeSize(n)
	n.Set("tilewidth", strconv.Itoa(w.TileWidth)).Set("tileheight", strconv.Itoa(w.TileHeight)).Set("infinite", formatFlag(w.Infinite))
	w.writeNextIDs(n)
	w.Properties.write(n)
	for _, ref := range w.Tilesets {
		n.Children = append(n.Children, w.tilesetRef(ref))
	}
	w.writeLayers(n, w.Layers)
	return n
}

// writeSize leaves an infinite map the size that it was given, which means nothing.
func (w writer) writeSize(n *tree.Node) {
	if !w.Infinite || !n.Has("width") {
		n.Set("width", strconv.Itoa(w.Width)).Set("height", strconv.Itoa(w.Height))
	}
}

// writeNextIDs never lowers a count, so that the ID of something deleted is not used again.
func (w writer) writeNextIDs(n *tree.Node) {
	nextLayer, _ := strconv.Atoi(n.Get("nextlayerid")) // one that is absent or wrong is worked out afresh
	nextObject, _ := strconv.Atoi(n.Get("nextobjectid"))
	walk(w.Layers, func(layer *Layer) {
		nextLayer = max(nextLayer, layer.ID+1)
		for _, object := range layer.Objects {
			nextObject = max(nextObject, object.ID+1)
		}
	})
	n.Set("nextlayerid", strconv.Itoa(max(1, nextLayer))).Set("nextobjectid", strconv.Itoa(max(1, nextObject)))
}

func (w writer) tilesetRef(ref TilesetRef) *tree.Node {
	n := &tree.Node{Name: "tileset", Comments: ref.comments}
	switch {
	case ref.Embedded == nil && (!w.packed || ref.linked == nil):
		n.Set("source", ref.Source)
	case ref.Embedded == nil && w.common(ref):
		n.Set("source", BaseName(ref.Source))
	default:
		if n = w.tileset(ref.Tileset()); ref.Embedded == nil {
			n.Comments.Before = ref.comments.Before // its own file's may hold a doctype
		}
	}
	n.Attributes = slices.Insert(n.Attributes, 0, tree.Attribute{Name: "firstgid", Value: formatNumber(float64(ref.FirstGID))})
	return n
}

func (w writer) writeLayers(parent *tree.Node, layers []*Layer) {
	for _, layer := range layers {
		n := layer.kept.Clone(string(layer.Kind))
		putNumber(n, "id", float64(layer.ID), 0)
		put(n, "name", layer.Name, "")
		layer.Properties.write(n)
		if layer.Kind == TileLayer {
			w.writeSize(n)
			w.writeTiles(n, layer)
		}
		put(n, "visible", formatFlag(!layer.Hidden), "1")
		putNumber(n, "offsetx", layer.Offset.X, 0)
		putNumber(n, "offsety", layer.Offset.Y, 0)
		w.image(n, layer.Image)
		for _, object := range layer.Objects {
			n.Children = append(n.Children, w.object(object))
		}
		w.writeLayers(n, layer.Layers)
		parent.Children = append(parent.Children, n)
	}
}

// put sets an attribute, unless it is absent and readers would assume the same.
func put(n *tree.Node, name, value, usual string) {
	if value != usual || n.Has(name) {
		n.Set(name, value)
	}
}

func putNumber(n *tree.Node, name string, value, usual float64) {
	put(n, name, formatNumber(value), formatNumber(usual))
}

func formatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func formatFlag(set bool) string {
	if set {
		return "1"
	}
	return "0"
}
