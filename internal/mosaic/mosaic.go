// Package mosaic says where a Tiled map's own pictures go: its tiles, tile
// objects and image layers, as Tiled places them. It draws nothing, so the
// game's window and a rendered PNG agree.
package mosaic

import (
	"cmp"
	"errors"
	"image"
	"math"

	"threeroads/internal/tiled"
)

// Options choose what a Mosaic holds. The zero Options is all of the map at its own size.
type Options struct {
	Cell       image.Point               // the size to scale a tile's cell to
	TilesOnly  bool                      // leave out objects and image layers
	SkipTiles  func(*tiled.Tileset) bool // tilesets that are drawn some other way
	SkipObject func(tiled.Object) bool   // likewise
}

// Mosaic is a linked map with its images decoded. It reads the map's tiles as they are when it is asked.
type Mosaic struct {
	Layers []*Layer // those that are shown, bottom first

	m     *tiled.Map
	cell  image.Point
	sets  []*tileset      // one for each of m.Tilesets; nil if skipped
	reach image.Rectangle // all that a tile may cover, from its cell's top left
	// decoded shares the pixels of an image among those that name it.
	decoded map[tiled.Identity]*image.NRGBA
}

// New returns the mosaic of a whole map.
func New(m *tiled.Map) (*Mosaic, error) { return Options{}.New(m) }

// New returns a map's mosaic. It joins a *tiled.Error for each image that cannot be decoded.
func (o Options) New(m *tiled.Map) (*Mosaic, error) {
	mo := &Mosaic{m: m, cell: cmp.Or(o.Cell, image.Pt(m.TileWidth, m.TileHeight)), decoded: map[tiled.Identity]*image.NRGBA{}}
	var problems []error
	for _, ref := range m.Tilesets {
		var set *tileset
		if written := ref.Tileset(); written != nil && (o.SkipTiles == nil || !o.SkipTiles(written)) {
			var err error
			set, err = mo.newTileset(written)
			problems = append(problems, err)
		}
		mo.sets = append(mo.sets, set)
	}
	for number, leaf := range m.Leaves() {
		if !leaf.Hidden && (leaf.Kind == tiled.TileLayer || !o.TilesOnly) {
			layer, err := mo.newLayer(number, leaf, o.SkipObject)
			mo.Layers, problems = append(mo.Layers, layer), append(problems, err)
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return mo, nil
}

func (mo *Mosaic) decode(picture tiled.Image) (pixels *image.NRGBA, err error) {
	if pixels = mo.decoded[picture.Identity()]; pixels == nil && !picture.Empty() {
		pixels, err = picture.Decode()
		mo.decoded[picture.Identity()] = pixels
	}
	return pixels, err
}

// scale converts from the map's pixels to the mosaic's.
func (mo *Mosaic) scale(p tiled.Point) image.Point {
	round := func(v float64) int { return int(math.Floor(v + 0.5)) }
	return image.Pt(round(p.X*float64(mo.cell.X)/float64(mo.m.TileWidth)), round(p.Y*float64(mo.cell.Y)/float64(mo.m.TileHeight)))
}

// Bounds returns the map with a margin for its layers' offsets, which is the picture that Tiled exports.
func (mo *Mosaic) Bounds() image.Rectangle {
	var least, most tiled.Point
	zero := mo.m.Zero()
	for _, leaf := range mo.m.Leaves() {
		at := leaf.Offset
		if leaf.Kind != tiled.TileLayer {
			at = tiled.Point{X: at.X - zero.X, Y: at.Y - zero.Y}
		}
		least = tiled.Point{X: min(least.X, math.Floor(at.X)), Y: min(least.Y, math.Floor(at.Y))}
		most = tiled.Point{X: max(most.X, math.Ceil(at.X)), Y: max(most.Y, math.Ceil(at.Y))}
	}
	return image.Rectangle{Min: mo.scale(least), Max: mo.scale(most).Add(image.Pt(mo.m.Width*mo.cell.X, mo.m.Height*mo.cell.Y))}
}

func pointOf(p image.Point) tiled.Point { return tiled.Point{X: float64(p.X), Y: float64(p.Y)} }
