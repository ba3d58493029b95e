package text_test

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/alloctest"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
)

func open(t *testing.T) (s *gfxtest.Screen, display, body *text.Font) {
	s = gfxtest.Open(t)
	display, body, err := text.LoadFonts(s.Atlas, s.Sprites)
	if err != nil {
		t.Fatal(err)
	}
	return s, display, body
}

func TestBothFontsDrawLatinAndCyrillicWithinTheirMeasuredWidth(t *testing.T) {
	s, display, body := open(t)
	at := image.Pt(240, 50)
	for _, font := range []*text.Font{display, body} {
		for _, line := range []string{"Three Roads", "Camiño á Torre", "Три дороги, ёж"} {
			if i := strings.IndexFunc(line, func(r rune) bool { return !font.Has(r) }); i >= 0 {
				t.Errorf("no glyph for the start of %q", line[i:])
			}
			for align, left := range map[text.Align]int{text.Left: 240, text.Centre: 240 - font.Width(line)/2, text.Right: 240 - font.Width(line)} {
				drawn := s.Shoot(func() { font.Draw(s.Canvas, line, at, text.Style{Align: align}) }).Drawn()
				if drawn.Min.X < left || drawn.Max.X > left+font.Width(line) || drawn.Dx() < font.Width(line)-4 {
					t.Errorf("%q, aligned %d and %d wide, covers %v", line, align, font.Width(line), drawn)
				}
			}
		}
	}
}

func TestLettersHaveTwoTonesAnOutlineAndADrop(t *testing.T) {
	s, display, _ := open(t)
	style := text.Style{Color: gfx.RGB(0xff0000), Lower: gfx.RGB(0x00ff00), Edge: gfx.RGB(0x0000ff)}
	picture := s.Shoot(func() { display.Draw(s.Canvas, "H", image.Pt(10, 10), style) })
	black := gfx.RGB(0)
	for y, want := range map[int]gfx.Color{8: black, 9: style.Edge, 10: style.Color, 13: style.Color, 14: style.Lower, 16: style.Lower, 18: style.Edge, 19: black} {
		if got := picture.Pixel(10, y); got != want {
			t.Errorf("row %d is %v, want %v", y, got, want)
		}
	}
}

func TestNumbersAreDrawnAsTheirDigitsWithoutAllocating(t *testing.T) {
	s, display, _ := open(t)
	at, style := image.Pt(10, 10), text.Style{}
	for number, want := range map[int]string{0: "000", 46: "046", 12345: "12345", -7: "-007"} {
		got := s.Shoot(func() { display.DrawNumber(s.Canvas, number, 3, at, style) })
		if !got.Differences(s.Shoot(func() { display.Draw(s.Canvas, want, at, style) })).Empty() {
			t.Errorf("%d is not drawn as %s", number, want)
		}
	}
	if n := alloctest.Count(10, func() {
		display.DrawNumber(s.Canvas, 987654, 8, at, style)
		display.DrawWrapped(s.Canvas, "два слова", at, 30, style)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestWrappingLosesNoLetterAndOverrunsNoLine(t *testing.T) {
	_, _, body := open(t)
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringOf(rapid.SampledFrom([]rune("aWiñдЖ  \n"))).Draw(t, "words")
		width, kept := rapid.IntRange(14, 90).Draw(t, "width"), ""
		for rest := words; rest != ""; {
			var line string
			line, rest = body.Break(rest, width)
			if body.Width(strings.TrimRight(line, " ")) > width {
				t.Fatalf("%q is too wide", line)
			}
			kept += line
		}
		if letters := strings.NewReplacer(" ", "", "\n", ""); letters.Replace(kept) != letters.Replace(words) {
			t.Fatalf("only %q is left", kept)
		}
	})
}

func TestLinesBreakBetweenWords(t *testing.T) {
	_, _, body := open(t)
	width := body.Width("the three")
	if line, rest := body.Break("the three bells", width+5); line != "the three" || rest != "bells" {
		t.Errorf("broke into %q and %q", line, rest)
	}
	if got := body.Measure("the three bells\nof", width); got != image.Pt(width, 3*body.LineHeight) {
		t.Errorf("measured %v", got)
	}
}
