package conformance

import (
	"fmt"
	"image"
	"testing"

	"github.com/jezek/xgb/xproto"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

// expectShown draws a blue canvas with marked corners until the screen shows it at a place and scale, in black.
func expectShown(d *desktop, corner image.Point, scale int) {
	d.t.Helper()
	end := corner.Add(image.Pt(platform.CanvasWidth, platform.CanvasHeight).Mul(scale))
	expectPixels(d, pixels{
		corner: red, corner.Add(image.Pt(scale-1, scale-1)): red, corner.Add(image.Pt(scale, scale)): blue,
		end.Sub(image.Pt(1, 1)): green, corner.Sub(image.Pt(1, 1)): black, end: black,
	}, box(0, 0, 1, 1, red), box(479, 269, 1, 1, green))
}

// expectPixels draws quads on a blue canvas until the screen shows some colours.
func expectPixels(d *desktop, expected pixels, quads ...platform.Quad) {
	d.t.Helper()
	var wrong string
	if !eventually(func() bool {
		d.Poll()
		d.Clear(platform.Color{B: 255}) // the screen ignores the canvas's alpha
		draw(d, platform.White, platform.BlendAlpha, quads...)
		d.Present()
		for at, want := range expected {
			if at.In(image.Rectangle{Max: d.size()}) && d.shown(at) != want {
				wrong = fmt.Sprintf("pixel %v of a %v window is %v, want %v", at, d.size(), d.shown(at), want)
				return false
			}
		}
		return true
	}) {
		d.t.Fatal(wrong)
	}
}

func TestFullscreenIsEnteredAndLeft(t *testing.T) {
	d := openManagedDesktop(t, platform.Config{Fullscreen: true})
	expectShown(d, image.Pt(80, 95), 3)
	for _, on := range []bool{false, true, true, false} {
		d.SetFullscreen(on)
		if on {
			expectShown(d, image.Pt(80, 95), 3)
		} else {
			expectShown(d, image.Pt(0, 0), 2)
		}
		if d.Fullscreen() != on {
			t.Fatalf("Fullscreen is %v after setting it to %v", !on, on)
		}
	}
}

func TestAMinimisedWindowIsNotVisibleAndPollStillReturns(t *testing.T) {
	d := openManagedDesktop(t, platform.Config{})
	for _, visible := range []bool{false, true} {
		d.xdotool(map[bool]string{false: "windowminimize WINDOW", true: "windowactivate WINDOW"}[visible])
		if !eventually(func() bool { d.Poll(); d.Poll(); return d.Visible() == visible }) {
			t.Fatalf("Visible never became %v", visible)
		}
	}
}

func TestMouseButtonsAndWheel(t *testing.T) {
	d := openDesktop(t, "us")
	d.xdotool("mousemove --window WINDOW 20 40")
	await(t, d, platform.Event{Kind: platform.EventMouseMove, X: 10, Y: 20})
	for number, button := range map[string]platform.MouseButton{"1": platform.MouseLeft, "2": platform.MouseMiddle, "3": platform.MouseRight} {
		press := platform.Event{Kind: platform.EventMouseDown, Mouse: button, X: 10, Y: 20}
		release := platform.Event{Kind: platform.EventMouseUp, Mouse: button, X: 10, Y: 20}
		d.xdotool("mousedown " + number)
		await(t, d, press)
		d.xdotool("mouseup " + number)
		await(t, d, release)
		if d.Capabilities().BriefClicks {
			d.xdotool("click " + number)
			await(t, d, press, release)
		}
	}
	for number, notches := range map[string]int{"4": 1, "5": -1} {
		d.xdotool("click " + number)
		await(t, d, platform.Event{Kind: platform.EventMouseWheel, Wheel: notches})
	}
}

func TestLosingFocusReleasesHeldKeys(t *testing.T) {
	d := openDesktop(t, "us")
	d.xdotool("keydown Left")
	await(t, d, down(platform.KeyLeft))
	xproto.SetInputFocus(d.x, xproto.InputFocusNone, xproto.WindowNone, xproto.TimeCurrentTime)
	await(t, d, up(platform.KeyLeft), platform.Event{Kind: platform.EventFocusLost})
	d.xdotool("keyup Left windowfocus WINDOW")
	await(t, d, platform.Event{Kind: platform.EventFocusGained})
}

func TestTheCloseButtonAsksAndDoesNotClose(t *testing.T) {
	d := openDesktop(t, "us")
	d.message("WM_PROTOCOLS", uint32(d.atom("WM_DELETE_WINDOW")))
	await(t, d, platform.Event{Kind: platform.EventClose})
	if again := only(platform.EventClose, d.Poll()); len(again) > 0 {
		t.Error("one press of the close button is reported again")
	}
	expectShown(d, image.Pt(0, 0), 2)
}

func TestTheTitleChanges(t *testing.T) {
	d := openDesktop(t, "us")
	d.SetTitle("Teis")
	if !eventually(func() bool { d.Poll(); return d.xdotool("getwindowname WINDOW") == "Teis" }) {
		t.Error("the title did not change")
	}
	if !d.Visible() || d.RefreshRate() <= 0 {
		t.Errorf("Visible is %v and RefreshRate %d", d.Visible(), d.RefreshRate())
	}
}

func TestAHiddenWindowIsNotVisible(t *testing.T) {
	if platformtest.Open(t).Visible() {
		t.Error("it is visible")
	}
}

// This plays a file manager's part in the XDND protocol.
func TestDroppedFilesArriveAsPaths(t *testing.T) {
	const files, version = "file:///maps/old%20road.tmx\r\nfile:///maps/b.tmx\r\n", 5
	d := openDesktop(t, "us")
	source, uriList := must(xproto.NewWindowId(d.x)), d.atom("text/uri-list")
	xproto.CreateWindow(d.x, 0, source, xproto.Setup(d.x).DefaultScreen(d.x).Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(d.x, source, d.atom("XdndSelection"), xproto.TimeCurrentTime)
	d.message("XdndEnter", uint32(source), version<<24, uint32(uriList))
	d.message("XdndDrop", uint32(source))

	var request xproto.SelectionRequestEvent
	if !eventually(func() (asked bool) {
		d.Poll()
		event, _ := d.x.PollForEvent()
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	}) {
		t.Fatal("the window never asked for the files")
	}
	xproto.ChangeProperty(d.x, xproto.PropModeReplace, request.Requestor, request.Property, uriList, 8, uint32(len(files)), []byte(files))
	ready := xproto.SelectionNotifyEvent{Requestor: request.Requestor, Selection: request.Selection, Target: uriList, Property: request.Property}
	xproto.SendEvent(d.x, false, request.Requestor, 0, string(ready.Bytes()))
	await(t, d,
		platform.Event{Kind: platform.EventFileDropped, Path: "/maps/old road.tmx"},
		platform.Event{Kind: platform.EventFileDropped, Path: "/maps/b.tmx"})
}
