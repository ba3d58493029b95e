package conformance

import (
	"image"
	"image/color"
	"testing"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

var (
	black = platform.Color{A: 255}
	white = platform.Color{R: 255, G: 255, B: 255, A: 255}
	red   = platform.Color{R: 255, A: 255}
	green = platform.Color{G: 255, A: 255}
	blue  = platform.Color{B: 255, A: 255}
)

// tolerance is how far a channel may be from the exact result, out of 255.
const tolerance = 2

// onEachRenderer runs a test hidden and on screen, which on SDL are different renderers.
func onEachRenderer(t *testing.T, test func(*testing.T, platform.Window)) {
	t.Run("hidden", func(t *testing.T) { test(t, platformtest.Open(t)) })
	t.Run("visible", func(t *testing.T) {
		platformtest.StartDisplay(t)
		test(t, platformtest.OpenWith(t, platform.Config{Scale: 1, NoVSync: true}))
	})
}

// box is a quad that shows a whole texture.
func box(x, y, width, height float32, tint platform.Color) platform.Quad {
	return platform.Quad{
		{X: x, Y: y, Color: tint},
		{X: x + width, Y: y, Color: tint, U: 1},
		{X: x + width, Y: y + height, Color: tint, U: 1, V: 1},
		{X: x, Y: y + height, Color: tint, V: 1},
	}
}

func draw(window platform.Window, texture platform.Texture, blend platform.Blend, quads ...platform.Quad) {
	window.Draw(texture, blend, quads)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newTexture makes a texture from its pixels, row by row.
func newTexture(window platform.Window, width int, pixels ...platform.Color) platform.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, width, len(pixels)/width))
	for i, pixel := range pixels {
		picture.SetNRGBA(i%width, i/width, color.NRGBA(pixel))
	}
	return must(window.NewTexture(picture))
}

func near(a, b platform.Color) bool {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) <= tolerance
}

type pixels map[image.Point]platform.Color

func expectCanvas(t *testing.T, window platform.Window, expected pixels) {
	t.Helper()
	canvas := must(window.ReadCanvas())
	for at, want := range expected {
		if got := platform.Color(canvas.NRGBAAt(at.X, at.Y)); !near(got, want) {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}

func TestDrawing(t *testing.T) {
	rules := []struct {
		name string
		test func(*testing.T, platform.Window)
	}{
		{"a quad covers its pixels and no others", quadCoversItsPixels},
		{"a texture is upright, sharp, and can be mirrored or turned", textureIsUpright},
		{"part of an image makes a texture", subImageMakesATexture},
		{"each blend mode follows its formula", blendModesFollowTheirFormulas},
		{"corner colours blend across a quad", cornerColoursBlend},
		{"a target starts transparent and is upright", targetIsUpright},
		{"a target's alpha builds up only by alpha blending", targetAlphaBuildsUp},
		{"making a target or reading the canvas keeps the current target", currentTargetIsKept},
		{"the canvas outlasts Present and is the target again", canvasOutlastsPresent},
		{"a batch of any size is drawn whole and in order", largeBatchIsDrawnInOrder},
		{"freeing a texture spoils nothing drawn", freeingSpoilsNothing},
		{"a texture of an impossible size is refused", impossibleSizeIsRefused},
		{"a steady frame allocates nothing", steadyFrameAllocatesNothing},
	}
	onEachRenderer(t, func(t *testing.T, window platform.Window) {
		// These share the window's goroutine, so they cannot be subtests.
		for _, rule := range rules {
			window.SetTarget(platform.Canvas)
			window.Clear(black)
			t.Log(rule.name)
			rule.test(t, window)
		}
	})
}
