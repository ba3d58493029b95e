package conformance

import (
	"fmt"
	"image"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

func TestTheCanvasIsCentredAndTheMouseExactAtAnySize(t *testing.T) {
	platformtest.StartDisplayOfSize(t, 5120, 2880)
	d := openOnDisplay(t, platform.Config{})
	whole, fitted := platform.Scaling{}, platform.Scaling{Fitted: true}
	for _, window := range []struct {
		size    image.Point
		scaling platform.Scaling
		picture image.Rectangle
	}{
		{image.Pt(1500, 900), whole, image.Rect(30, 45, 1470, 855)},
		{image.Pt(1401, 301), whole, image.Rect(460, 15, 940, 285)},
		{image.Pt(160, 200), whole, image.Rect(0, 55, 160, 145)},
		{image.Pt(3440, 1440), whole, image.Rect(520, 45, 2920, 1395)},
		{image.Pt(3440, 1440), fitted, image.Rect(440, 0, 3000, 1440)},
		{image.Pt(5120, 2880), whole, image.Rect(160, 90, 4960, 2790)},
		{image.Pt(800, 600), fitted, image.Rect(0, 75, 800, 525)},
		{image.Pt(1920, 1080), platform.Scaling{Fitted: true, Margin: 5}, image.Rect(96, 54, 1824, 1026)},
		{image.Pt(1920, 1080), platform.Scaling{Margin: 5}, image.Rect(240, 135, 1680, 945)},
	} {
		d.SetScaling(window.scaling)
		d.expectExact(window.size, window.picture)
	}
}

func TestTheWindowTakesAWholeScaleThatFitsTheDesktop(t *testing.T) {
	d := openManagedDesktop(t, platform.Config{})
	if largest := platform.LargestScale(d.Desktop()); largest != 3 {
		t.Fatalf("a desktop of %v holds scale %d, want 3", d.Desktop(), largest)
	}
	for _, scales := range [][2]int{{1, 1}, {9, 3}, {2, 2}, {0, 3}} {
		d.SetScale(scales[0])
		d.expectScale(scales[1])
	}
	d.SetFullscreen(true)
	expectShown(d, image.Pt(80, 95), 3)
	d.SetScale(1)
	expectShown(d, image.Pt(80, 95), 3)
	d.SetFullscreen(false)
	d.expectScale(1)
}

// expectScale waits for the window to be the canvas at a scale, with no border.
func (d *desktop) expectScale(scale int) {
	d.t.Helper()
	if want := image.Pt(platform.CanvasWidth, platform.CanvasHeight).Mul(scale); !eventually(func() bool { d.Poll(); return d.size() == want }) {
		d.t.Fatalf("the window is %v, want %v", d.size(), want)
	}
	expectShown(d, image.Point{}, scale)
}

func TestADesktopScaledTo150PercentChangesNeither(t *testing.T) {
	const resources = "Xft.dpi:\t144\n"
	platformtest.StartDisplay(t)
	x := must(xgb.NewConn())
	t.Cleanup(x.Close)
	root := xproto.Setup(x).DefaultScreen(x).Root
	change := xproto.ChangePropertyChecked(x, xproto.PropModeReplace, root, xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(resources)), []byte(resources))
	if err := change.Check(); err != nil {
		t.Fatal(err)
	}
	openOnDisplay(t, platform.Config{}).expectExact(image.Pt(1500, 900), image.Rect(30, 45, 1470, 855))
}

// expectExact resizes the window, and checks where the picture lies and that the pointer is over the pixel that is shown.
func (d *desktop) expectExact(size image.Point, picture image.Rectangle) {
	d.t.Helper()
	d.xdotool(fmt.Sprintf("windowmove WINDOW 0 0 windowsize WINDOW %d %d", size.X, size.Y))
	// The canvas is blue, with a red quarter whose corner is its middle.
	middle, step := picture.Min.Add(picture.Size().Div(2)), image.Pt(1, 1)
	expectPixels(d, pixels{
		picture.Min.Sub(step): black, picture.Min: red, middle.Sub(step): red, middle: blue, picture.Max.Sub(step): blue, picture.Max: black,
	}, box(0, 0, platform.CanvasWidth/2, platform.CanvasHeight/2, red))

	reach := platform.CanvasWidth / picture.Dx() / 2 // a shrunken picture shows the middle one of several pixels
	for _, pair := range [][2]image.Point{
		{middle.Sub(step), {239 - reach, 134 - reach}}, {middle, {240 + reach, 135 + reach}}, {picture.Min, {reach, reach}},
	} {
		at, want := pair[0], pair[1]
		d.xdotool(fmt.Sprintf("mousemove %d %d", at.X, at.Y))
		await(d.t, d, platform.Event{Kind: platform.EventMouseMove, X: want.X, Y: want.Y})
	}
}
