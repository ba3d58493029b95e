// Package tiled reads and writes the orthogonal XML maps of the Tiled editor.
// It knows the file format and nothing of the game.
package tiled

// Limits on a map. Each is checked before memory is set aside for what passes it.
const (
	MaxArea      = 4096 * 4096 // width times height, in tiles
	MaxTiles     = 2 * MaxArea // summed over tile layers
	MaxFileBytes = 128 << 20   // room for 2048x2048 tiles in the wordiest encoding
	MaxElements  = 250_000     // layers, objects, properties and the like, in one file
	MaxTilesets  = 256
	MaxPixels    = 1 << 24 // any position or size, either side of zero
	maxNesting   = 100     // groups within groups
)

// Map is a finite orthogonal map.
type Map struct {
	Width, Height         int // tiles
	TileWidth, TileHeight int // pixels
	Properties            Properties
	Tilesets              []TilesetRef
	Layers                []*Layer // bottom first
	Line                  int      // where it was read; zero if it was built in memory
}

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
}

// Point is a position or an offset in pixels.
type Point struct{ X, Y float64 }

// Shape is an object's outline. Its value is the XML element that says so.
type Shape string

// The shapes of object. A tile object is a Rectangle with a GID.
const (
	Rectangle Shape = ""
	Dot       Shape = "point"
	Ellipse   Shape = "ellipse"
	Polyline  Shape = "polyline"
	Polygon   Shape = "polygon"
	Text      Shape = "text"
)

// Object is something placed freely on an object layer.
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
}

// Property is a custom property. A class's members are named "class.member".
type Property struct {
	Name, Value string
	Type        string // empty for a string
}

// Properties are in the order written.
type Properties []Property

// Leaves returns every layer but the groups, bottom first. Each is a copy whose
// Offset and Hidden take in those of the groups around it.
func (m *Map) Leaves() []Layer {
	return appendLeaves(nil, Layer{Layers: m.Layers})
}

func appendLeaves(leaves []Layer, group Layer) []Layer {
	for _, child := range group.Layers {
		layer := *child
		layer.Hidden = layer.Hidden || group.Hidden
		layer.Offset = Point{layer.Offset.X + group.Offset.X, layer.Offset.Y + group.Offset.Y}
		if layer.Kind == GroupLayer {
			leaves = appendLeaves(leaves, layer)
		} else {
			leaves = append(leaves, layer)
		}
	}
	return leaves
}
