package overview

import (
	"image"
	"image/color"
	"image/draw"

	"threeroads/internal/gfx"
	"threeroads/internal/look"
	"threeroads/internal/scenery"
	"threeroads/resources"
)

// loadSky has the scene drawn over its look's distant strips, or those of the look's first stage.
func (s *scene) loadSky(name string) error {
	looks := look.Library{Files: resources.Looks}
	setting, err := looks.Setting(name)
	if err == nil && len(setting.Stages) > 0 {
		setting, err = looks.Setting(setting.Stages[0].Setting)
	}
	s.strips = setting.Strips
	return err
}

// paintSky draws the strips standing still, on a screen whose foot is the canvas's.
func (s *scene) paintSky(b *brush) error {
	view := b.canvas.Rect
	for _, strip := range s.strips {
		if strip.Depth != look.Sky && strip.Depth != look.Land || strip.Add || strip.Flash || strip.Color != (gfx.Color{}) {
			continue
		}
		frames, err := s.sprites.Frames(strip.Sprite)
		if err != nil {
			return err
		}
		at := image.Pt(view.Min.X+strip.At[0], view.Max.Y-gfx.Height+strip.At[1])
		below := image.Rect(view.Min.X, min(at.Y+frames[0].H, view.Max.Y), view.Max.X, view.Max.Y)
		draw.Draw(b.canvas, below, image.NewUniform(color.NRGBA(strip.Below)), image.Point{}, draw.Over)
		for ; at.X < view.Max.X; at.X += max(strip.Period, frames[0].W) {
			if err := s.piece(b, scenery.Piece{Sprite: strip.Sprite, At: at, TopLeft: true, Alpha: 1}); err != nil {
				return err
			}
		}
	}
	return nil
}
