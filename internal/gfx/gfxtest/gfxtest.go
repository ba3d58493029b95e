// Package gfxtest gives tests a canvas on a real renderer, and its pixels.
package gfxtest

import (
	"image"
	"testing"

	"threeroads/internal/atlas"
	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/resources"
)

// Screen is a hidden window with the shipped art.
type Screen struct {
	*gfx.Canvas
	Window  platform.Window
	Atlas   *atlas.Atlas
	Sprites *gfx.Sprites

	tb testing.TB
}

// Open opens a black screen until the test ends.
func Open(tb testing.TB) *Screen {
	tb.Helper()
	s := &Screen{Window: platformtest.Open(tb), tb: tb}
	s.Canvas = Must(gfx.NewCanvas(s.Window))(tb)
	s.Atlas = Must(atlas.Load(resources.Atlas))(tb)
	s.Sprites = gfx.NewSprites(s.Canvas, s.Atlas)
	s.Clear(gfx.RGB(0))
	return s
}

// Must ends the test on an error, and otherwise gives the value: Must(open())(t).
func Must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// Sprite returns a shipped sprite.
func (s *Screen) Sprite(name string) *gfx.Sprite { return Must(s.Sprites.Sprite(name))(s.tb) }

// Picture is the pixels of a screen.
type Picture struct{ *image.NRGBA }

// Shoot returns what draw draws on black.
func (s *Screen) Shoot(draw func()) Picture {
	s.Clear(gfx.RGB(0))
	draw()
	s.Flush()
	return Picture{Must(s.Window.ReadCanvas())(s.tb)}
}

// Pixel returns one pixel.
func (p Picture) Pixel(x, y int) gfx.Color { return gfx.Color(p.NRGBAAt(x, y)) }

// Drawn returns the smallest box round all that is not black.
func (p Picture) Drawn() image.Rectangle {
	return p.Differences(Picture{image.NewNRGBA(p.Rect)})
}

// Differences returns the smallest box round the pixels that are not Near those of another picture.
func (p Picture) Differences(other Picture) image.Rectangle {
	var box image.Rectangle
	for y := range gfx.Height {
		for x := range gfx.Width {
			if !Near(p.Pixel(x, y), other.Pixel(x, y)) {
				box = box.Union(gfx.Box(x, y, 1, 1))
			}
		}
	}
	return box
}

// Near reports whether two colours differ by no more than renderers do in rounding a few blends.
func Near(a, b gfx.Color) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}
