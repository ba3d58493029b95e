package platform

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func TestTheCanvasTakesTheLargestWholeScaleAndIsCentred(t *testing.T) {
	for window, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: image.Rect(0, 0, 1920, 1080),
		{1366, 768}:  image.Rect(203, 114, 1163, 654),
		{3440, 1440}: image.Rect(520, 45, 2920, 1395),
		{5120, 2880}: image.Rect(160, 90, 4960, 2790),
		{240, 1000}:  image.Rect(0, 432, 240, 567),
	} {
		if got := (Scaling{}).Viewport(window); got != want {
			t.Errorf("in a window of %v the canvas is at %v, want %v", window, got, want)
		}
	}
}

func TestThePointerIsOnTheCanvasExactlyWhenItIsOverThePicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		window := image.Pt(rapid.IntRange(1, 6000).Draw(t, "width"), rapid.IntRange(1, 3000).Draw(t, "height"))
		scaling := Scaling{Fitted: rapid.Bool().Draw(t, "fitted"), Margin: rapid.IntRange(0, 10).Draw(t, "margin")}
		view, margin := scaling.Viewport(window), window.Mul(scaling.Margin).Div(100)
		if view.Empty() || !view.In(image.Rectangle{Min: margin, Max: window.Sub(margin)}) {
			t.Fatalf("the canvas is at %v", view)
		}
		nudge := rapid.IntRange(-2, 2)
		corner := rapid.SampledFrom([]image.Point{view.Min, view.Max}).Draw(t, "corner")
		pixel := corner.Add(image.Pt(nudge.Draw(t, "x"), nudge.Draw(t, "y")))
		if at := scaling.ToCanvas(pixel, window); at.In(image.Rect(0, 0, CanvasWidth, CanvasHeight)) != pixel.In(view) {
			t.Fatalf("%v maps to %v, with the canvas at %v", pixel, at, view)
		}
	})
}

func TestANewWindowLeavesRoomOnTheScreen(t *testing.T) {
	for screen, scale := range map[image.Point]int{{0, 0}: 1, {1366, 768}: 2, {1920, 1080}: 3, {3840, 2160}: 7} {
		if got := WindowSize(0, screen); got != image.Pt(CanvasWidth, CanvasHeight).Mul(scale) {
			t.Errorf("on a screen of %v the window is %v, want scale %d", screen, got, scale)
		}
	}
}

func TestOnADesktopScaledTo150PercentThePointerFindsEveryPixel(t *testing.T) {
	points, pixels := image.Pt(1280, 720), image.Pt(1920, 1080)
	for x := range points.X {
		want := image.Pt(x*CanvasWidth/points.X, CanvasHeight-1)
		if got := (Scaling{}).ToCanvas(ToPixel(image.Pt(x, points.Y-1), points, pixels), pixels); got != want {
			t.Fatalf("point %d is over %v, want %v", x, got, want)
		}
	}
}
