package mosaic

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"threeroads/internal/grid"
	"threeroads/internal/tiled"
)

// Layer is one of a map's layers, ready to be drawn.
type Layer struct {
	Number     int // its place among the map's Leaves
	Effect     tiled.Effect
	Properties tiled.Properties

	mosaic  *Mosaic
	leaf    tiled.Layer
	offset  image.Point
	objects []tiled.Object // those with a tile, first drawn first
	image   Art
}

func (mo *Mosaic) newLayer(number int, leaf tiled.Layer, skip func(tiled.Object) bool) (*Layer, error) {
	l := &Layer{Number: number, Effect: leaf.Effect(), Properties: leaf.Properties, mosaic: mo, leaf: leaf, offset: mo.scale(leaf.Offset)}
	for _, o := range leaf.Objects {
		if o.GID != 0 && !o.Hidden && (skip == nil || !skip(o)) {
			l.objects = append(l.objects, o)
		}
	}
	if leaf.TopDown() {
		slices.SortStableFunc(l.objects, func(a, b tiled.Object) int { return cmp.Compare(a.At.Y, b.At.Y) })
	}
	picture, err := mo.decode(leaf.Image)
	if picture != nil {
		l.image = Art{Tile: Tile{picture, picture.Rect}, Size: mo.scale(pointOf(picture.Rect.Size()))}
	}
	return l, err
}

// Shift returns how far parallax moves the layer when the view is centred on a point.
func (l *Layer) Shift(centre image.Point) image.Point {
	from, factor := pointOf(centre.Sub(l.mosaic.scale(l.mosaic.m.ParallaxOrigin()))), l.Effect.Parallax
	return image.Pt(int(math.Round(from.X*(1-factor.X))), int(math.Round(from.Y*(1-factor.Y))))
}

// Each visits, in drawing order, at least the stamps that touch a view some
// milliseconds into their animations. Tiles cost only what the view holds.
func (l *Layer) Each(view image.Rectangle, milliseconds int, visit func(Stamp)) {
	view = view.Sub(l.offset)
	l.eachTile(view, milliseconds, visit)
	l.eachImage(view, visit)
	for i := range l.objects {
		o := &l.objects[i]
		if set, id := l.mosaic.find(o.GID); set != nil {
			if tile := set.showing(id, milliseconds); tile.Picture != nil {
				if stamp := l.mosaic.asObject(set, tile, o); stamp.Box().Overlaps(view) {
					visit(Stamp{stamp.Art, stamp.At.Add(l.offset)})
				}
			}
		}
	}
}

func (l *Layer) eachTile(view image.Rectangle, milliseconds int, visit func(Stamp)) {
	mo := l.mosaic
	if len(l.leaf.Tiles) == 0 || mo.reach.Empty() {
		return
	}
	least, most := view.Min.Sub(mo.reach.Max), view.Max.Sub(mo.reach.Min).Sub(image.Pt(1, 1))
	cells := image.Rectangle{
		Min: image.Pt(grid.FloorDiv(least.X, mo.cell.X)+1, grid.FloorDiv(least.Y, mo.cell.Y)+1),
		Max: image.Pt(grid.FloorDiv(most.X, mo.cell.X)+1, grid.FloorDiv(most.Y, mo.cell.Y)+1),
	}.Intersect(image.Rect(0, 0, mo.m.Width, mo.m.Height))
	leftwards, upwards := strings.HasPrefix(mo.m.RenderOrder(), "left"), strings.HasSuffix(mo.m.RenderOrder(), "up")
	var (
		last  tiled.GID // neighbours are often alike
		stamp Stamp
	)
	for row := range cells.Dy() {
		for column := range cells.Dx() {
			x, y := cells.Min.X+column, cells.Min.Y+row
			if leftwards {
				x = cells.Max.X - 1 - column
			}
			if upwards {
				y = cells.Max.Y - 1 - row
			}
			if gid := l.leaf.Tiles[y*mo.m.Width+x]; gid != last {
				last, stamp = gid, mo.stampOf(gid, milliseconds)
			}
			if stamp.Art.Picture != nil {
				visit(Stamp{stamp.Art, stamp.At.Add(l.offset).Add(image.Pt(x*mo.cell.X, y*mo.cell.Y))})
			}
		}
	}
}

func (mo *Mosaic) stampOf(gid tiled.GID, milliseconds int) Stamp {
	if set, id := mo.find(gid); set != nil {
		if tile := set.showing(id, milliseconds); tile.Picture != nil {
			return mo.inCell(set, tile, flipsOf(gid))
		}
	}
	return Stamp{}
}

func (l *Layer) eachImage(view image.Rectangle, visit func(Stamp)) {
	size, copies := l.image.Size, image.Rect(0, 0, 1, 1)
	if size.X == 0 || size.Y == 0 {
		return
	}
	if l.Effect.RepeatX {
		copies.Min.X, copies.Max.X = grid.FloorDiv(view.Min.X, size.X), grid.FloorDiv(view.Max.X-1, size.X)+1
	}
	if l.Effect.RepeatY {
		copies.Min.Y, copies.Max.Y = grid.FloorDiv(view.Min.Y, size.Y), grid.FloorDiv(view.Max.Y-1, size.Y)+1
	}
	for y := copies.Min.Y; y < copies.Max.Y; y++ {
		for x := copies.Min.X; x < copies.Max.X; x++ {
			visit(Stamp{l.image, l.offset.Add(image.Pt(x*size.X, y*size.Y))})
		}
	}
}
