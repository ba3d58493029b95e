package conformance

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/jezek/xgb/xproto"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

func TestTheDesktopIsGivenTheIcon(t *testing.T) {
	icon := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	icon.SetNRGBA(0, 0, color.NRGBA{R: 0x10, G: 0x20, B: 0x30, A: 0xff})
	platformtest.StartDisplay(t)
	d := openOnDisplay(t, platform.Config{Icon: icon})

	want := []uint32{2, 1, 0xff102030, 0} // width, height, and ARGB pixels
	got := make([]uint32, len(want))
	property := must(xproto.GetProperty(d.x, false, d.id, d.atom("_NET_WM_ICON"), xproto.AtomCardinal, 0, uint32(len(want))).Reply())
	if _, err := binary.Decode(property.Value, binary.LittleEndian, got); err != nil || !slices.Equal(got, want) {
		t.Errorf("the icon is %x (%v), want %x", got, err, want)
	}
}
