package mosaic

import (
	"errors"
	"image"

	"threeroads/internal/tiled"
)

// Tile is a rectangle of a picture. The zero Tile shows nothing.
type Tile struct {
	Picture *image.NRGBA
	Source  image.Rectangle
}

type tileset struct {
	*tiled.Tileset
	sheet      *image.NRGBA
	grid       image.Point
	fillsCell  bool
	keepsShape bool
	loose      map[int]Tile // of a collection
	animations map[int][]tiled.Frame
}

func (mo *Mosaic) newTileset(written *tiled.Tileset) (*tileset, error) {
	sheet, err := mo.decode(written.Image)
	set := &tileset{
		Tileset: written, sheet: sheet, grid: written.Grid(), fillsCell: written.FillsCell(), keepsShape: written.KeepsShape(),
		loose: map[int]Tile{}, animations: map[int][]tiled.Frame{},
	}
	problems := []error{err}
	mo.widenReach(set, set.tile(0))
	for _, tile := range written.Tiles {
		picture, err := mo.decode(tile.Image)
		if problems = append(problems, err); picture != nil && !tile.Part().Empty() {
			set.loose[tile.ID] = Tile{picture, tile.Part()}
			mo.widenReach(set, set.loose[tile.ID])
		}
		if len(tile.Frames()) > 0 {
			set.animations[tile.ID] = tile.Frames()
		}
	}
	return set, errors.Join(problems...)
}

func (mo *Mosaic) widenReach(set *tileset, tile Tile) {
	if tile.Picture != nil {
		mo.reach = mo.reach.Union(mo.inCell(set, tile, 0).Box()).Union(mo.inCell(set, tile, tiled.FlipDiagonal).Box())
	}
}

func (t *tileset) tile(id int) Tile {
	if loose, ok := t.loose[id]; ok || t.sheet == nil || id >= t.grid.X*t.grid.Y {
		return loose
	}
	corner := image.Pt(t.Margin+id%t.grid.X*(t.TileWidth+t.Spacing), t.Margin+id/t.grid.X*(t.TileHeight+t.Spacing))
	return Tile{t.sheet, image.Rect(0, 0, t.TileWidth, t.TileHeight).Add(corner)}
}

// showing returns the frame that a tile shows after some milliseconds.
func (t *tileset) showing(id, milliseconds int) Tile {
	frames, length := t.animations[id], 0
	for _, frame := range frames {
		length += frame.Milliseconds
	}
	left := milliseconds % max(1, length)
	for _, frame := range frames {
		if left -= frame.Milliseconds; left < 0 || frame.Milliseconds == 0 { // Tiled stops at a frame with no duration
			return t.tile(frame.Tile)
		}
	}
	return t.tile(id)
}

func (mo *Mosaic) find(gid tiled.GID) (set *tileset, id int) {
	if index, id, ok := mo.m.Locate(gid); ok && index < len(mo.sets) {
		return mo.sets[index], id
	}
	return nil, 0
}

// Tile returns the picture of a tile, unflipped and not animated.
func (mo *Mosaic) Tile(gid tiled.GID) Tile {
	if set, id := mo.find(gid); set != nil {
		return set.tile(id)
	}
	return Tile{}
}

// fit returns the size at which a tile is drawn in a box.
func (t *tileset) fit(tile Tile, box tiled.Point) tiled.Point {
	if !t.keepsShape {
		return box
	}
	own := pointOf(tile.Source.Size())
	share := min(box.X/own.X, box.Y/own.Y)
	return tiled.Point{X: own.X * share, Y: own.Y * share}
}

// inCell places a tile from its cell's top left: it stands on the bottom left corner.
func (mo *Mosaic) inCell(set *tileset, tile Tile, flips tiled.GID) Stamp {
	own := pointOf(tile.Source.Size())
	box := own
	if set.fillsCell {
		box = tiled.Point{X: float64(mo.m.TileWidth), Y: float64(mo.m.TileHeight)}
	}
	size := set.fit(tile, box)
	at := tiled.Point{X: set.Offset().X * size.X / own.X, Y: set.Offset().Y * size.Y / own.Y}
	if flips&tiled.FlipDiagonal != 0 {
		size, box = tiled.Point{X: size.Y, Y: size.X}, tiled.Point{X: box.Y, Y: box.X}
	}
	at = at.Add(tiled.Point{X: (box.X - size.X) / 2, Y: float64(mo.m.TileHeight) - (box.Y+size.Y)/2})
	return Stamp{Art{Tile: tile, Flips: flips, Size: mo.scale(size)}, mo.scale(at)}
}

// asObject places a tile object from its layer's offset.
func (mo *Mosaic) asObject(set *tileset, tile Tile, o *tiled.Object) Stamp {
	own, box := pointOf(tile.Source.Size()), tiled.Point{X: o.Width, Y: o.Height}
	if box.X <= 0 || box.Y <= 0 {
		box = own
	}
	size := set.fit(tile, box)
	centre := set.Corner(box).Add(tiled.Point{X: box.X/2 + set.Offset().X*size.X/own.X, Y: box.Y/2 + set.Offset().Y*size.Y/own.Y})
	outer := size.TurnedSize(o.Rotation)
	at := o.At.Add(centre.Turned(o.Rotation)).Add(tiled.Point{X: -outer.X / 2, Y: -outer.Y / 2})
	return Stamp{Art{Tile: tile, Flips: flipsOf(o.GID), Size: mo.scale(size), Degrees: o.Rotation}, mo.scale(at)}
}

func flipsOf(gid tiled.GID) tiled.GID {
	return gid & (tiled.FlipHorizontal | tiled.FlipVertical | tiled.FlipDiagonal)
}
