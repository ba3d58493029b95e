package conformance

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/platform"
)

func quadCoversItsPixels(t *testing.T, window platform.Window) {
	draw(window, platform.White, platform.BlendAlpha)
	draw(window, platform.White, platform.BlendAlpha, box(10, 20, 3, 2, red), box(479, 269, 9, 9, blue), box(-8, -8, 9, 9, green))
	expectCanvas(t, window, pixels{
		{10, 20}: red, {12, 21}: red, {9, 20}: black, {13, 21}: black, {10, 19}: black, {12, 22}: black,
		{479, 269}: blue, {478, 269}: black, {0, 0}: green, {1, 1}: black,
	})
}

func textureIsUpright(t *testing.T, window platform.Window) {
	texture := newTexture(window, 2, red, green, blue, white)
	turned := box(40, 0, 2, 2, white)
	for corner, next := range box(0, 0, 0, 0, white) {
		turned[(corner+1)%4].U, turned[(corner+1)%4].V = next.U, next.V
	}
	draw(window, texture, platform.BlendAlpha, box(0, 0, 8, 8, white), box(22, 0, -2, 2, white), turned)
	expectCanvas(t, window, pixels{
		{3, 3}: red, {4, 3}: green, {3, 4}: blue, {4, 4}: white,
		{20, 0}: green, {21, 0}: red, {20, 1}: white, {21, 1}: blue,
		{40, 0}: blue, {41, 0}: red, {40, 1}: white, {41, 1}: green,
	})
}

func subImageMakesATexture(t *testing.T, window platform.Window) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	sheet.SetNRGBA(3, 3, color.NRGBA(red))
	sheet.SetNRGBA(4, 4, color.NRGBA(green))
	texture := must(window.NewTexture(sheet.SubImage(image.Rect(3, 3, 5, 5)).(*image.NRGBA)))
	draw(window, texture, platform.BlendAlpha, box(0, 0, 2, 2, white))
	expectCanvas(t, window, pixels{{0, 0}: red, {1, 0}: black, {1, 1}: green})
}

func blendModesFollowTheirFormulas(t *testing.T, window platform.Window) {
	source := platform.Color{R: 200, G: 100, B: 0, A: 128}
	texture := newTexture(window, 1, source)
	for blend, want := range map[platform.Blend]platform.Color{
		platform.BlendAlpha:    {R: 150, G: 160, B: 25, A: 255},
		platform.BlendAdd:      {R: 200, G: 255, B: 50, A: 255},
		platform.BlendMultiply: {R: 78, G: 86, B: 0, A: 255},
	} {
		window.Clear(platform.Color{R: 100, G: 220, B: 50, A: 255})
		draw(window, texture, blend, box(0, 0, 4, 4, white))
		draw(window, platform.White, blend, box(4, 0, 4, 4, source))
		expectCanvas(t, window, pixels{{0, 0}: want, {2, 1}: want, {4, 0}: want, {6, 2}: want})
	}
}

func cornerColoursBlend(t *testing.T, window platform.Window) {
	ramp := box(0, 0, 255, 8, red)
	ramp[1].Color, ramp[2].Color = blue, blue
	draw(window, platform.White, platform.BlendAlpha, ramp)
	expectCanvas(t, window, pixels{{0, 4}: red, {100, 4}: {R: 155, B: 100, A: 255}, {254, 4}: blue})
}

func targetIsUpright(t *testing.T, window platform.Window) {
	target := must(window.NewTarget(16, 8))
	window.SetTarget(target)
	draw(window, platform.White, platform.BlendAlpha, box(0, 0, 4, 2, red))
	window.SetTarget(platform.Canvas)
	window.Clear(blue)
	draw(window, target, platform.BlendAlpha, box(100, 100, 16, 8, white))
	expectCanvas(t, window, pixels{{100, 100}: red, {103, 101}: red, {104, 101}: blue, {100, 102}: blue, {100, 107}: blue})
}

func targetAlphaBuildsUp(t *testing.T, window platform.Window) {
	shade := platform.Color{A: 128}
	target := must(window.NewTarget(4, 1))
	window.SetTarget(target)
	window.Clear(shade)
	draw(window, platform.White, platform.BlendAlpha, box(1, 0, 1, 1, shade))
	draw(window, platform.White, platform.BlendAdd, box(2, 0, 1, 1, shade))
	draw(window, platform.White, platform.BlendMultiply, box(3, 0, 1, 1, shade))
	window.SetTarget(platform.Canvas)
	window.Clear(red)
	draw(window, target, platform.BlendAlpha, box(0, 0, 4, 1, white))
	half, quarter := platform.Color{R: 127, A: 255}, platform.Color{R: 63, A: 255}
	expectCanvas(t, window, pixels{{0, 0}: half, {1, 0}: quarter, {2, 0}: half, {3, 0}: half})
}

func currentTargetIsKept(t *testing.T, window platform.Window) {
	target := must(window.NewTarget(2, 2))
	window.SetTarget(target)
	must(window.NewTarget(64, 64))
	must(window.ReadCanvas())
	draw(window, platform.White, platform.BlendAlpha, box(0, 0, 2, 2, green))
	window.SetTarget(platform.Canvas)
	draw(window, target, platform.BlendAlpha, box(8, 8, 2, 2, white))
	expectCanvas(t, window, pixels{{0, 0}: black, {8, 8}: green, {9, 9}: green})
}

func canvasOutlastsPresent(t *testing.T, window platform.Window) {
	window.Clear(platform.Color{B: 255}) // a player sees no alpha
	window.SetTarget(must(window.NewTarget(2, 2)))
	window.Present()
	draw(window, platform.White, platform.BlendAlpha, box(0, 0, 1, 1, red))
	expectCanvas(t, window, pixels{{0, 0}: red, {1, 1}: blue})
}

func largeBatchIsDrawnInOrder(t *testing.T, window platform.Window) {
	const count = 70_000 // more quads, let alone vertices, than 16 bits can index
	quads, want := make([]platform.Quad, count), pixels{}
	for i := range quads {
		at := image.Pt(i%400, i/400%100)
		want[at] = platform.Color{R: uint8(i), G: uint8(i / 400), A: 255}
		quads[i] = box(float32(at.X), float32(at.Y), 1, 1, want[at])
	}
	draw(window, platform.White, platform.BlendAlpha, quads...)
	clear(quads)
	expectCanvas(t, window, want)
}

func freeingSpoilsNothing(t *testing.T, window platform.Window) {
	first, kept := newTexture(window, 1, red), newTexture(window, 1, blue)
	draw(window, first, platform.BlendAlpha, box(0, 0, 1, 1, white))
	window.FreeTexture(first)
	window.FreeTexture(must(window.NewTarget(2, 2)))
	draw(window, newTexture(window, 1, green), platform.BlendAlpha, box(1, 0, 1, 1, white))
	draw(window, kept, platform.BlendAlpha, box(2, 0, 1, 1, white))
	expectCanvas(t, window, pixels{{0, 0}: red, {1, 0}: green, {2, 0}: blue})
}

func impossibleSizeIsRefused(t *testing.T, window platform.Window) {
	if _, err := window.NewTexture(&image.NRGBA{}); err == nil || !strings.Contains(err.Error(), "0x0") {
		t.Errorf("an empty image gave %v", err)
	}
	if _, err := window.NewTarget(platform.MaxTextureSize+1, 1); err == nil || !strings.Contains(err.Error(), "4097x1") {
		t.Errorf("an oversized target gave %v", err)
	}
}

func steadyFrameAllocatesNothing(t *testing.T, window platform.Window) {
	light := must(window.NewTarget(32, 32))
	quads := []platform.Quad{box(0, 0, 8, 8, red), box(8, 8, 8, 8, green)}
	allocations := alloctest.Count(5, func() {
		window.Poll()
		window.KeyLabel(platform.KeyW)
		window.RefreshRate()
		window.SetTarget(light)
		window.Clear(black)
		window.Draw(platform.White, platform.BlendAdd, quads)
		window.SetTarget(platform.Canvas)
		window.Draw(light, platform.BlendMultiply, quads)
		window.Present()
	})
	if allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
