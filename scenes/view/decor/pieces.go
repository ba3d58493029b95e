package decor

import (
	"fmt"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/scenery"
)

// layers holds pieces by their scenery.Layer.
type layers [scenery.Front + 1]grid[piece]

type piece struct {
	frames       gfx.Animation
	at, feet     image.Point // at is the bottom centre, unless topLeft
	ticks, phase int32
	fade         float32
	topLeft      bool
	flip         bool
}

// load replaces the layers' pieces, or leaves them alone if one names no sprite.
func (l *layers) load(from []scenery.Piece, period int, sprites *gfx.Sprites) error {
	var sorted [len(l)][]piece
	for _, p := range from {
		frames, err := sprites.Animation(p.Sprite)
		if err != nil {
			return fmt.Errorf("scenery at %v: %w", p.At, err)
		}
		sorted[p.Layer] = append(sorted[p.Layer], piece{
			frames: frames, at: p.At, feet: p.Feet, ticks: int32(p.Ticks), phase: int32(gfx.Wrap(p.Phase, len(frames))),
			fade: 1 - p.Alpha, topLeft: p.TopLeft, flip: p.Flip,
		})
	}
	for layer, pieces := range sorted {
		l[layer] = newGrid(pieces, period, (*piece).box)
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
