package tiled

import (
	"image/color"

	"threeroads/internal/tiled/tree"
)

// LayerKind is what a layer holds. Its value is the layer's XML element.
type LayerKind string

// The kinds of layer.
const (
	TileLayer   LayerKind = "layer"
	ObjectLayer LayerKind = "objectgroup"
	ImageLayer  LayerKind = "imagelayer"
	GroupLayer  LayerKind = "group"
)

// Layer is one entry of Tiled's list of layers.
type Layer struct {
	Kind       LayerKind
	ID         int
	Name       string
	Hidden     bool
	Offset     Point
	Properties Properties
	Line       int

	Tiles   []GID    // of a TileLayer, row by row
	Objects []Object // of an ObjectLayer
	Image   Image    // of an ImageLayer
	Layers  []*Layer // of a GroupLayer

	effect *Effect
	data   *tree.Node // how the tiles were encoded
	kept   *tree.Node
}

// Effect is how a layer is drawn.
type Effect struct {
	Opacity          float64
	Tint             color.NRGBA
	Parallax         Point // 1 moves with the map, and 0 stays on the screen
	RepeatX, RepeatY bool  // of an ImageLayer
}

// Plain returns the effect that changes nothing.
func Plain() Effect {
	return Effect{Opacity: 1, Tint: color.NRGBA{R: 255, G: 255, B: 255, A: 255}, Parallax: Point{1, 1}}
}

// Effect returns how the layer is drawn.
func (l *Layer) Effect() Effect {
	if l.effect == nil {
		return Plain()
	}
	return *l.effect
}

// TopDown reports whether the layer's objects are drawn from the top of the map down, not in their own order.
func (l *Layer) TopDown() bool { return l.kept.Get("draworder") != "index" }

func (e Effect) within(group Effect) *Effect {
	times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	e.Opacity *= group.Opacity
	e.Parallax = Point{e.Parallax.X * group.Parallax.X, e.Parallax.Y * group.Parallax.Y}
	a, b := e.Tint, group.Tint
	e.Tint = color.NRGBA{R: times(a.R, b.R), G: times(a.G, b.G), B: times(a.B, b.B), A: times(a.A, b.A)}
	return &e
}

// Leaves returns every layer but the groups, bottom first. Each is a copy whose
// Offset, Hidden and Effect take in those of the groups around it. The Offset of
// objects and images takes in the map's Origin too, so all is measured from the first tile.
func (m *Map) Leaves() []Layer {
	leaves := appendLeaves(nil, Layer{Layers: m.Layers})
	for i := range leaves {
		if leaves[i].Kind != TileLayer {
			leaves[i].Offset = leaves[i].Offset.Add(m.Zero())
		}
	}
	return leaves
}

func appendLeaves(leaves []Layer, group Layer) []Layer {
	for _, child := range group.Layers {
		layer := *child
		layer.Hidden, layer.Offset = layer.Hidden || group.Hidden, layer.Offset.Add(group.Offset)
		layer.effect = layer.Effect().within(group.Effect())
		if layer.Kind == GroupLayer {
			leaves = appendLeaves(leaves, layer)
		} else {
			leaves = append(leaves, layer)
		}
	}
	return leaves
}

// walk visits the layers themselves, groups included.
func walk(layers []*Layer, visit func(*Layer)) {
	for _, layer := range layers {
		visit(layer)
		walk(layer.Layers, visit)
	}
}
