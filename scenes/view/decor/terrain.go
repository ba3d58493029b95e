package decor

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/scenery"
)

const (
	// wholeMapCells is the largest map that is autotiled all at once. A larger one is done round the camera as
	// it moves, so that opening it takes no more time or memory.
	wholeMapCells = 256 * 128
	overhangCells = 4  // how far from its own cell a tile may draw
	spareCells    = 12 // how far the camera can move before more must be autotiled
	piecesPerCell = 3  // on average, which is more than the most broken ground comes to
)

// terrain is the autotiled part of a map.
type terrain struct {
	layers
	dresser *level.Dresser
	sprites *gfx.Sprites
	period  int
	whole   image.Rectangle // cells
	ready   image.Rectangle // the cells that layers holds
	dressed []scenery.Piece // kept for its memory, where tiles will be autotiled again
	editing bool            // the tiles keep changing, so even a small map is autotiled only round the view
}

// Retile has the tiles autotiled afresh at the next Cover, for a map that is being edited.
func (d *Decor) Retile() { d.tiles.ready, d.tiles.editing = image.Rectangle{}, true }

// atOnce reports whether the whole map is autotiled in one go.
func (t *terrain) atOnce() bool {
	return !t.editing && (t.period > 0 || t.whole.Dx()*t.whole.Dy() <= wholeMapCells)
}

// prepareToRoam gets now the sprites and the memory that the rest of a large map will need, so that no frame has to.
func (t *terrain) prepareToRoam() error {
	for _, name := range t.dresser.TileSprites() {
		if _, err := t.sprites.Animation(name); err != nil {
			return err
		}
	}
	area := gfx.Screen().Inset(-(overhangCells + spareCells) * level.TileSize)
	pieces := piecesPerCell * area.Dx() * area.Dy() / (level.TileSize * level.TileSize)
	t.dressed = make([]scenery.Piece, 0, pieces)
	t.reserve(pieces, area.Inset(-overhangCells*level.TileSize))
	return nil
}

// cover makes sure that every tile that shows in a view is ready.
func (t *terrain) cover(view image.Rectangle) error {
	needed := image.Rectangle{Min: view.Min.Div(level.TileSize), Max: view.Max.Div(level.TileSize)}.Inset(-overhangCells)
	spare := spareCells
	if t.editing && t.ready.Empty() { // the next stroke will make these stale too
		spare = 0
	}
	if t.atOnce() {
		needed = t.whole
	}
	if needed.Intersect(t.whole).In(t.ready) {
		return nil
	}
	t.ready = needed.Inset(-spare).Intersect(t.whole)
	dressed := t.dresser.AppendTiles(t.dressed[:0], t.ready)
	if !t.atOnce() {
		t.dressed = dressed
	}
	return t.load(dressed, t.period, t.sprites)
}
