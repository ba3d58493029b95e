package conformance

import (
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

// patience bounds a wait for something that should happen at once.
const patience = 15 * time.Second

// desktop is a visible window on a private display, seen from both sides: as the game, and as another X client.
type desktop struct {
	platform.Window
	t  *testing.T
	x  *xgb.Conn
	id xproto.Window
}

// openDesktop opens a focused window of 960x540 pixels, under a keyboard layout.
func openDesktop(t *testing.T, layout string) *desktop {
	platformtest.StartDisplay(t)
	platformtest.Run(t, "setxkbmap", layout)
	return openOnDisplay(t, platform.Config{})
}

// openManagedDesktop is openDesktop with a window manager, without which X has no fullscreen or minimising.
func openManagedDesktop(t *testing.T, config platform.Config) *desktop {
	platformtest.StartDisplay(t)
	home := t.TempDir()
	ready := filepath.Join(home, "ready")
	manager := exec.Command("openbox", "--sm-disable", "--startup", "touch '"+ready+"'")
	manager.Env = []string{"HOME=" + home, "DISPLAY=" + os.Getenv("DISPLAY"), "PATH=" + os.Getenv("PATH")}
	platformtest.Start(t, manager)
	if !eventually(func() bool { _, err := os.Stat(ready); return err == nil }) {
		t.Fatal("the window manager did not start")
	}
	return openOnDisplay(t, config)
}

func openOnDisplay(t *testing.T, config platform.Config) *desktop {
	xgb.Logger.SetOutput(io.Discard) // it complains of every ordinary close
	config.Title, config.Scale = "Conformance", 2
	d := &desktop{t: t, x: must(xgb.NewConn())}
	t.Cleanup(d.x.Close)
	d.Window = platformtest.OpenWith(t, config)
	d.id = xproto.Window(must(strconv.Atoi(d.xdotool("search --sync --onlyvisible --name ^Conformance$"))))
	d.xdotool("windowfocus WINDOW")
	await(t, d, platform.Event{Kind: platform.EventFocusGained})
	return d
}

// xdotool runs a line of xdotool commands, in which WINDOW is the game's.
func (d *desktop) xdotool(line string) string {
	d.t.Helper()
	return platformtest.Run(d.t, "xdotool", strings.Fields(strings.ReplaceAll(line, "WINDOW", strconv.Itoa(int(d.id))))...)
}

func (d *desktop) atom(name string) xproto.Atom {
	return must(xproto.InternAtom(d.x, false, uint16(len(name)), name).Reply()).Atom
}

// message sends the window what a window manager, or a program dragging a file, would.
func (d *desktop) message(name string, data ...uint32) {
	event := xproto.ClientMessageEvent{
		Format: 32, Window: d.id, Type: d.atom(name),
		Data: xproto.ClientMessageDataUnionData32New(append(data, make([]uint32, 5-len(data))...)),
	}
	xproto.SendEvent(d.x, false, d.id, 0, string(event.Bytes()))
}

func (d *desktop) size() image.Point {
	geometry := must(xproto.GetGeometry(d.x, xproto.Drawable(d.id)).Reply())
	return image.Pt(int(geometry.Width), int(geometry.Height))
}

// shown is the colour that the X server shows at a pixel of the window.
func (d *desktop) shown(at image.Point) platform.Color {
	const allPlanes = 1<<32 - 1
	bgr := must(xproto.GetImage(d.x, xproto.ImageFormatZPixmap, xproto.Drawable(d.id), int16(at.X), int16(at.Y), 1, 1, allPlanes).Reply()).Data
	return platform.Color{R: bgr[2], G: bgr[1], B: bgr[0], A: 255}
}

// eventually reports whether a condition comes to hold.
func eventually(holds func() bool) bool {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(2 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// await polls until the wanted events have come, in order, and returns all that came.
func await(t *testing.T, input platform.Input, want ...platform.Event) (seen []platform.Event) {
	t.Helper()
	eventually(func() bool {
		for _, event := range input.Poll() {
			seen = append(seen, event)
			if len(want) > 0 && event == want[0] {
				want = want[1:]
			}
		}
		return len(want) == 0
	})
	if len(want) > 0 {
		t.Fatalf("never saw %+v\namong %+v", want[0], seen)
	}
	return seen
}

func only(kind platform.EventKind, events []platform.Event) []platform.Event {
	return slices.DeleteFunc(slices.Clone(events), func(event platform.Event) bool { return event.Kind != kind })
}
