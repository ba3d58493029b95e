package decor

import (
	"fmt"
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/scenery"
)

// layers holds pieces by their scenery.Layer.
type layers struct {
	grids  [scenery.Front + 1]grid[piece]
	pieces []piece  // which the grids share out
	keys   []uint64 // a piece's layer, order and index: plain numbers sort many times faster than pieces
}

type piece struct {
	frames       gfx.Animation
	at, feet     image.Point // at is the bottom centre, unless topLeft
	ticks, phase int32
	fade         float32
	topLeft      bool
	flip         bool
}

// reserve makes room for some pieces, spread over an area in pixels.
func (l *layers) reserve(pieces int, area image.Rectangle) {
	l.keys, l.pieces = make([]uint64, 0, pieces), make([]piece, 0, pieces)
	cells := cellsUnder(area).Inset(-1)
	for i := range l.grids {
		l.grids[i].entries, l.grids[i].starts = make([]int32, 0, 2*pieces), make([]int32, 0, cells.Dx()*cells.Dy())
	}
}

// load replaces the layers' pieces, or leaves them alone if one names no sprite.
func (l *layers) load(from []scenery.Piece, period int, sprites *gfx.Sprites) error {
	const layerShift, orderShift = 56, 32
	l.keys = slices.Grow(l.keys[:0], len(from))
	for i := range from {
		p := &from[i]
		if _, err := sprites.Animation(p.Sprite); err != nil {
			return fmt.Errorf("scenery at %v: %w", p.At, err)
		}
		l.keys = append(l.keys, uint64(p.Layer)<<layerShift|uint64(p.Order)<<orderShift|uint64(i))
	}
	slices.Sort(l.keys)
	l.pieces = slices.Grow(l.pieces[:0], len(from))
	for layer := range l.grids {
		first := len(l.pieces)
		for _, key := range l.keys[first:] {
			if int(key>>layerShift) != layer {
				break
			}
			p := &from[uint32(key)]
			frames, _ := sprites.Animation(p.Sprite) // it was found above
			l.pieces = append(l.pieces, piece{
				frames: frames, at: p.At, feet: p.Feet, ticks: int32(p.Ticks), phase: int32(gfx.Wrap(p.Phase, len(frames))),
				fade: 1 - p.Alpha, topLeft: p.TopLeft, flip: p.Flip,
			})
		}
		l.grids[layer].fill(l.pieces[first:], period, (*piece).box)
	}
	return nil
}

func (p *piece) boxOf(frame *gfx.Sprite) image.Rectangle {
	if p.topLeft {
		return image.Rectangle{Min: p.at, Max: p.at.Add(frame.Size)}
	}
	return gfx.Standing(p.at, frame.Size)
}

// box returns all that the piece's frames cover.
func (p *piece) box() image.Rectangle {
	var box image.Rectangle
	for _, frame := range p.frames {
		box = box.Union(p.boxOf(frame))
	}
	return box
}

// pose returns the piece's frame at a tick, where it goes, and its style.
func (p *piece) pose(tick int) (*gfx.Sprite, image.Rectangle, gfx.Style) {
	frame := p.frames[0]
	if p.ticks > 0 {
		frame = p.frames.Loop(tick+int(p.phase*p.ticks), int(p.ticks))
	}
	return frame, p.boxOf(frame), gfx.Style{Flip: p.flip, Fade: p.fade}
}
