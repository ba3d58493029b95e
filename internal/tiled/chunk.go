package tiled

import (
	"image"
	"math"
	"slices"
	"strconv"

	"threeroads/internal/tiled/tree"
)

// chunkSide is the size in tiles of the squares that Tiled stores an infinite map in.
const chunkSide = 16

// chunk is a rectangle of a layer's tiles. A finite layer is a single one.
type chunk struct {
	element
	layer *Layer
	box   image.Rectangle
	tiles []GID
}

func readChunks(e element, layer *Layer) (chunks []chunk) {
	add := func(place, data element) {
		at := image.Pt(int(place.integer("x", -MaxPixels, MaxPixels)), int(place.integer("y", -MaxPixels, MaxPixels)))
		size := image.Pt(int(place.integer("width", 0, math.MaxInt32)), int(place.integer("height", 0, math.MaxInt32)))
		chunks = append(chunks, chunk{element: data, layer: layer, box: image.Rectangle{Min: at, Max: at.Add(size)}})
	}
	e.takeAll("data", func(data element) {
		layer.data = &tree.Node{Attributes: data.Attributes}
		data.takeAll("chunk", func(child element) {
			add(child, child)
			layer.data.Absorb(child.Node) // chunks are cut afresh
		})
		layer.data.Comments = tree.Comments{Before: data.Comments.Before, Within: append(layer.data.Comments.Within, data.Comments.Within...)}
		if len(data.Text) > 0 {
			add(e, data)
		}
	})
	e.Unset("x", "y")
	return chunks
}

// fill unpacks chunks into their layers, which all take the map's size.
func (m *Map) fill(e element, chunks []chunk) {
	total := 0
	for _, c := range chunks {
		if total += c.box.Dx() * c.box.Dy(); total > MaxTiles {
			c.failf("the layers are over the limit of %d tiles in all", MaxTiles)
			return
		}
	}
	if !m.Infinite {
		m.checkLayers(e)
	}
	for i := range chunks {
		chunks[i].unpack()
	}
	if m.Infinite {
		m.enclose(chunks)
		m.checkLayers(e)
	}
	for _, c := range chunks {
		if e.err == nil {
			m.paste(c)
		}
	}
	walk(m.Layers, func(layer *Layer) {
		if layer.Kind != TileLayer || layer.Tiles != nil || e.err != nil {
			return
		}
		if layer.Tiles = make([]GID, m.Width*m.Height); !m.Infinite {
			e.failAt(layer.Line, "layer %q has no data", layer.Name)
		}
	})
}

func (m *Map) checkLayers(e element) {
	if err := m.CheckSize(); err != nil {
		e.failf("%w", err)
	}
	total := 0
	walk(m.Layers, func(layer *Layer) {
		if layer.Kind == TileLayer && e.err == nil {
			if total += m.Width * m.Height; total > MaxTiles {
				e.failAt(layer.Line, "the layers are over the limit of %d tiles in all", MaxTiles)
			}
		}
	})
}

// enclose sizes an infinite map as Tiled does: to the whole chunks that have a tile.
func (m *Map) enclose(chunks []chunk) {
	var box image.Rectangle
	for _, c := range chunks {
		for i, tile := range c.tiles {
			if tile != 0 {
				box = box.Union(chunkAround(c.box.Min.Add(image.Pt(i%c.box.Dx(), i/c.box.Dx()))))
			}
		}
	}
	if !box.Empty() {
		m.Origin, m.Width, m.Height = box.Min, box.Dx(), box.Dy()
	}
}

func chunkAround(cell image.Point) image.Rectangle {
	x, y := cell.X&^(chunkSide-1), cell.Y&^(chunkSide-1)
	return image.Rect(x, y, x+chunkSide, y+chunkSide)
}

func (m *Map) box() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height).Add(m.Origin) }

func (m *Map) paste(c chunk) {
	whole := m.box()
	if c.layer.Tiles == nil && c.box == whole {
		c.layer.Tiles = c.tiles
		return
	} else if c.layer.Tiles == nil {
		c.layer.Tiles = make([]GID, m.Width*m.Height)
	}
	for i, tile := range c.tiles {
		switch at := c.box.Min.Add(image.Pt(i%c.box.Dx(), i/c.box.Dx())); {
		case at.In(whole):
			c.layer.Tiles[(at.Y-m.Origin.Y)*m.Width+at.X-m.Origin.X] = tile
		case tile != 0:
			c.failf("layer %q is %dx%d tiles and reaches off the map, which is %dx%d", c.layer.Name, c.box.Dx(), c.box.Dy(), m.Width, m.Height)
			return
		}
	}
}

// writeTiles encodes a layer's tiles as they were read, or else as CSV.
func (m *Map) writeTiles(n *tree.Node, layer *Layer) {
	data := layer.data.Clone("data")
	if layer.data == nil {
		data.Set("encoding", "csv")
	}
	n.Children = append(n.Children, data)
	pack := newPacker(data)
	if !m.Infinite {
		data.Text = pack(layer.Tiles, m.Width)
		return
	}
	whole := m.box()
	first := chunkAround(whole.Min).Min
	for y := first.Y; y < whole.Max.Y; y += chunkSide {
		for x := first.X; x < whole.Max.X; x += chunkSide {
			var tiles [chunkSide * chunkSide]GID
			part := chunkAround(image.Pt(x, y)).Intersect(whole)
			for row := part.Min.Y; row < part.Max.Y; row++ {
				copy(tiles[(row-y)*chunkSide+part.Min.X-x:], layer.Tiles[(row-whole.Min.Y)*m.Width+part.Min.X-whole.Min.X:][:part.Dx()])
			}
			if slices.Max(tiles[:]) != 0 {
				child := data.Add("chunk").Set("x", strconv.Itoa(x)).Set("y", strconv.Itoa(y))
				child.Set("width", strconv.Itoa(chunkSide)).Set("height", strconv.Itoa(chunkSide)).Text = pack(tiles[:], chunkSide)
			}
		}
	}
}
