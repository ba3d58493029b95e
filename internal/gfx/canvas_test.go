package gfx_test

import (
	"image"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
)

func TestFlipsAndQuarterTurnsMoveEveryPixelExactly(t *testing.T) {
	s := gfxtest.Open(t)
	key, at := s.Sprite("key"), image.Pt(31, 17)
	width, height := key.Size.X, key.Size.Y
	plain := s.Shoot(func() { s.Draw(key, at, gfx.Style{}) })
	for _, c := range []struct {
		style gfx.Style
		moves func(x, y int) (int, int)
	}{
		{gfx.Style{Flip: true}, func(x, y int) (int, int) { return width - 1 - x, y }},
		{gfx.Style{Turns: 1}, func(x, y int) (int, int) { return height - 1 - y, x }},
		{gfx.Style{Turns: 2}, func(x, y int) (int, int) { return width - 1 - x, height - 1 - y }},
		{gfx.Style{Turns: 3}, func(x, y int) (int, int) { return y, width - 1 - x }},
		{gfx.Style{Turns: 1, Flip: true}, func(x, y int) (int, int) { return height - 1 - y, width - 1 - x }},
	} {
		moved := s.Shoot(func() { s.Draw(key, at, c.style) })
		for i := range width * height {
			x, y := i%width, i/width
			toX, toY := c.moves(x, y)
			if got, want := moved.Pixel(at.X+toX, at.Y+toY), plain.Pixel(at.X+x, at.Y+y); got != want {
				t.Fatalf("%+v: pixel %d,%d became %v, want %v", c.style, x, y, got, want)
			}
		}
	}
}

func TestAFlashIsTheWholeSilhouetteInWhite(t *testing.T) {
	s := gfxtest.Open(t)
	s.Corner = image.Pt(1000, 500)
	pot, at := s.Sprite("pot"), s.Corner.Add(image.Pt(-5, 40)) // partly off the screen
	plain := s.Shoot(func() { s.Draw(pot, at, gfx.Style{}) })
	flashed := s.Shoot(func() { s.Draw(pot, at, gfx.Style{Flash: true, Tint: gfx.RGB(0x202020)}) })
	if plain.Drawn().Empty() {
		t.Fatal("nothing was drawn")
	}
	for i := range 64 * 64 {
		x, y, want := i%64, i/64, gfx.White()
		if plain.Pixel(x, y) == gfx.RGB(0) {
			want = gfx.RGB(0)
		}
		if got := flashed.Pixel(x, y); !gfxtest.Near(got, want) {
			t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want)
		}
	}
}

func TestTintAndFadeMultiply(t *testing.T) {
	s := gfxtest.Open(t)
	pot, tint := s.Sprite("pot"), gfx.RGB(0xff8000)
	plain := s.Shoot(func() { s.Draw(pot, image.Point{}, gfx.Style{}) }).Pixel(6, 9)
	got := s.Shoot(func() { s.Draw(pot, image.Point{}, gfx.Style{Tint: tint, Fade: 0.5}) }).Pixel(6, 9)
	if want := plain.Times(tint).Mix(gfx.RGB(0), 0.5); !gfxtest.Near(got, want) || got == gfx.RGB(0) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAStripWrapsWithNoGapOrOverlapHoweverFarItScrolls(t *testing.T) {
	s := gfxtest.Open(t)
	crate, half := s.Sprite("crate"), gfx.Style{Fade: 0.5} // an overlap would be brighter
	for _, period := range []int{crate.Size.X, 200} {
		for _, x := range []int{0, 1, -1, 13, -14, 199, 7_000_003, -7_000_003} {
			got := s.Shoot(func() { s.Repeat(crate, image.Pt(x, 0), period, half) })
			want := s.Shoot(func() {
				for left := x%period - 2*period; left < gfx.Width; left += period {
					s.Draw(crate, image.Pt(left, 0), half)
				}
			})
			if wrong := got.Differences(want); !wrong.Empty() {
				t.Errorf("period %d at x=%d is wrong in %v", period, x, wrong)
			}
		}
	}
}

func TestWhatStandsLowerIsDrawnInFront(t *testing.T) {
	s := gfxtest.Open(t)
	pot, box := s.Sprite("pot"), gfx.Box(0, 0, 16, 16)
	red, green, blue := gfx.Style{Tint: gfx.RGB(0xff0000)}, gfx.Style{Tint: gfx.RGB(0x00ff00)}, gfx.Style{Tint: gfx.RGB(0x0000ff)}
	var queue gfx.Queue
	got := s.Shoot(func() {
		queue.Add(5, pot, box, red)
		queue.Add(5, pot, box, green) // level with red, and queued later
		queue.Add(-9, pot, box, blue)
		queue.Add(4, pot, box, blue)
		queue.Draw(s.Canvas)
	})
	if want := s.Shoot(func() { s.Stretch(pot, box, green) }); !got.Differences(want).Empty() {
		t.Errorf("the front sprite is %v, want green", got.Pixel(8, 8))
	}
	if again := s.Shoot(func() { queue.Draw(s.Canvas) }); !again.Drawn().Empty() {
		t.Error("drawing did not empty the queue")
	}
}

func TestANineSliceKeepsItsCorners(t *testing.T) {
	s := gfxtest.Open(t)
	panel, box := s.Sprite("panel"), gfx.Box(0, 0, 101, 43)
	plain := s.Shoot(func() { s.Draw(panel, image.Point{}, gfx.Style{}) })
	sliced := s.Shoot(func() { s.NineSlice(panel, box, 4, gfx.Style{}) })
	grown := box.Size().Sub(panel.Size)
	for i := range 16 {
		x, y := panel.Size.X-1-i%4, panel.Size.Y-1-i/4
		if sliced.Pixel(x+grown.X, y+grown.Y) != plain.Pixel(x, y) || sliced.Pixel(i%4, i/4) != plain.Pixel(i%4, i/4) {
			t.Fatalf("corner pixel %d changed", i)
		}
	}
}

func TestShapesCoverTheirPixelsAndNoMore(t *testing.T) {
	s := gfxtest.Open(t)
	for want, draw := range map[image.Rectangle]func(){
		gfx.Box(3, 4, 5, 6):    func() { s.Fill(gfx.Box(3, 4, 5, 6), gfx.White()) },
		gfx.Box(3, 4, 9, 6):    func() { s.Outline(gfx.Box(3, 4, 9, 6), gfx.White()) },
		gfx.Box(2, 10, 9, 21):  func() { s.Line(image.Pt(10, 10), image.Pt(2, 30), gfx.White(), gfx.Over) },
		gfx.Box(12, 18, 16, 5): func() { s.Oval(image.Pt(20, 20), 8, 3, gfx.White()) },
	} {
		if got := s.Shoot(draw).Drawn(); got != want {
			t.Errorf("covered %v, want %v", got, want)
		}
	}
}

func TestMoreSpritesThanABatchHoldsAreAllDrawnWithoutAllocating(t *testing.T) {
	s := gfxtest.Open(t)
	draw := func() {
		for i := range 100 * 50 {
			s.Fill(gfx.Box(i%100, i/100, 1, 1), gfx.White())
		}
		s.Flush()
	}
	if wrong := s.Shoot(draw).Differences(s.Shoot(func() { s.Fill(gfx.Box(0, 0, 100, 50), gfx.White()) })); !wrong.Empty() {
		t.Errorf("pixels are missing in %v", wrong)
	}
	if n := alloctest.Count(3, draw); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestColoursAreHexWithOptionalAlpha(t *testing.T) {
	for text, want := range map[string]gfx.Color{
		"#102030": {R: 16, G: 32, B: 48, A: 255}, "#10203040": {R: 16, G: 32, B: 48, A: 64},
		"102030": {}, "#123": {}, "#1020": {}, "#10203g": {}, "#1020304050": {}, "": {},
	} {
		var got gfx.Color
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == gfx.Color{}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}
