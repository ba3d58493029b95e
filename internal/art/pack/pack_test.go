package pack_test

import (
	"bytes"
	"image"
	"image/png"
	"strconv"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"threeroads/internal/art/pack"
	"threeroads/internal/art/paint"
	"threeroads/internal/atlas"
)

func TestEverySpriteComesBackWholeWithClearSpaceRoundIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		page := paint.NewPage(nil)
		page.AddFrames("box", rapid.IntRange(1, 20).Draw(t, "count"), func(i int) *paint.Layer {
			l := page.Layer(rapid.IntRange(1, 70).Draw(t, "w"), rapid.IntRange(1, 30).Draw(t, "h"))
			l.Fill(paint.RGB(uint8(i), 0, 0))
			return l
		})
		frames, pixels := roundTrip(t, page, "box")
		if len(frames) != len(page.Sprites) {
			t.Fatalf("%d frames came back, of %d", len(frames), len(page.Sprites))
		}
		for i, f := range frames {
			sprite := page.Sprites["box_"+strconv.Itoa(i)]
			want := sprite.Crop(-1, -1, sprite.W+2, sprite.H+2).Image()
			for y := range f.H + 2 {
				for x := range f.W + 2 {
					if pixels.NRGBAAt(f.X+x-1, f.Y+y-1) != want.NRGBAAt(x, y) {
						t.Fatalf("frame %d differs at %d,%d", i, x-1, y-1)
					}
				}
			}
		}
	})
}

// roundTrip packs a page and reads an animation back as the game would.
func roundTrip(t *rapid.T, page *paint.Page, name string) ([]atlas.Frame, *image.NRGBA) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	texture, index, err := pack.Page("p", page)
	must(err)
	var encoded bytes.Buffer
	must(png.Encode(&encoded, texture.Image()))
	a, err := atlas.Load(fstest.MapFS{"atlas/p.txt": {Data: []byte(index)}, "atlas/p.png": {Data: encoded.Bytes()}})
	must(err)
	frames, err := a.Frames(name)
	must(err)
	pixels, err := a.Image(0)
	must(err)
	return frames, pixels
}

func TestAPageTooBigForATextureIsRefused(t *testing.T) {
	page := paint.NewPage(nil)
	page.Add("wide", page.Layer(pack.MaxSide+1, 1))
	if _, _, err := pack.Page("p", page); err == nil {
		t.Error("it was packed")
	}
}
