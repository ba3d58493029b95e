package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

// screen is the corner of the display that launch puts the window in.
type screen struct {
	t          testing.TB
	connection *xgb.Conn
}

func watchScreen(t testing.TB) screen {
	t.Helper()
	connection, err := xgb.NewConn()
	must(t, err)
	t.Cleanup(connection.Close)
	return screen{t, connection}
}

// pixels is four bytes each: blue, green, red and one unused.
func (s screen) pixels() []byte {
	root := xproto.Drawable(xproto.Setup(s.connection).DefaultScreen(s.connection).Root)
	reply, err := xproto.GetImage(s.connection, xproto.ImageFormatZPixmap, root, 0, 0, platform.CanvasWidth, platform.CanvasHeight, 1<<24-1).Reply()
	must(s.t, err)
	return reply.Data
}

// letTicksPass waits to see that many new pictures. Looks are more than a tick apart, so at least as many ticks pass.
func (s screen) letTicksPass(ticks int) {
	s.t.Helper()
	last := s.pixels()
	await(s.t, func() error {
		if now := s.pixels(); !bytes.Equal(now, last) {
			last, ticks = now, ticks-1
		}
		if ticks > 0 {
			return errors.New("the picture stands still")
		}
		return nil
	})
}

// expect waits until the screen is, but for whatever moves, what the shot command draws of a scene.
func (s screen) expect(scene string) {
	s.t.Helper()
	want := takeShot(s.t, scene)
	await(s.t, func() error {
		const tolerance = 12
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
		pixels, alike := s.pixels(), 0
		for i := 0; i < len(pixels); i += 4 {
			c := color.NRGBAModel.Convert(want.At(i/4%platform.CanvasWidth, i/4/platform.CanvasWidth)).(color.NRGBA)
			if near(c.B, pixels[i]) && near(c.G, pixels[i+1]) && near(c.R, pixels[i+2]) {
				alike++
			}
		}
		if percent := 100 * alike / (len(pixels) / 4); percent < 70 {
			return fmt.Errorf("only %d%% of the screen is like the shot of %s", percent, scene)
		}
		return nil
	})
}

func takeShot(t testing.TB, arguments ...string) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "shot.png")
	platformtest.Run(t, executable, append([]string{"shot", "-o", path}, arguments...)...)
	file, err := os.ReadFile(path)
	must(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must(t, err)
	return picture
}
