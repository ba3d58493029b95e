package paint_test

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/art/paint"
)

func TestAStripHasNoSeamWhereverABrushFalls(t *testing.T) {
	const w = 96
	ramp := paint.Ramp("klmnp")
	brushes := []func(l *paint.Layer, x int){
		func(l *paint.Layer, x int) { l.Boulder(x, 20, 14, 9, ramp, 1) },
		func(l *paint.Layer, x int) { l.Pine(x, 38, 30, 'k') },
		func(l *paint.Layer, x int) { l.Arch(x, 4, 12, 36, 1.5, 'k') },
		func(l *paint.Layer, x int) { l.Cumulus(x, 36, paint.Puffs(0, 10, 12, 3, 14, 4, 8, 2), ramp, 1) },
		func(l *paint.Layer, x int) { l.Stratus(float64(x), 20, 60, 'k', 'p', 1) },
	}
	rapid.Check(t, func(t *rapid.T) {
		brush, x := rapid.SampledFrom(brushes).Draw(t, "brush"), rapid.IntRange(-w, 2*w).Draw(t, "x")
		page := paint.NewPage(nil)
		middle, moved := page.Strip(w, 40), page.Strip(w, 40)
		brush(middle, w/2)
		brush(moved, x)
		middle.Rim('8', paint.Left)
		moved.Rim('8', paint.Left)
		if middle.Extent().Empty() || !bytes.Equal(moved.Crop(x-w/2, 0, w, 40).Image().Pix, middle.Image().Pix) {
			t.Fatal("the stroke changed as it crossed the edge")
		}
	})
}

func TestAPlainLayerClipsAtItsEdges(t *testing.T) {
	l := paint.NewPage(nil).Layer(3, 2)
	l.Rect(2, -1, 4, 2, 'a')
	if got := rows(l, "a"); got != "..a ..." {
		t.Errorf("got %q", got)
	}
}

func TestTranslucentPaintShowsOnEmptyPixelsButShadeDoesNot(t *testing.T) {
	l, mist := paint.NewPage(nil).Layer(3, 1), paint.Alpha(paint.RGB(200, 100, 0), .5)
	l.Dot(0, 0, paint.RGB(0, 0, 0))
	l.Rect(0, 0, 2, 1, mist)
	l.Shade(2, 0, mist)
	for x, want := range []color.NRGBA{{100, 50, 0, 255}, {200, 100, 0, 128}, {}} {
		if got := l.At(x, 0).NRGBA(); got != want {
			t.Errorf("pixel %d is %v, want %v", x, got, want)
		}
	}
}

func TestAPageReportsEveryMistakeOfItsPainter(t *testing.T) {
	page := paint.NewPage(nil)
	l := page.Layer(4, 4)
	l.Sprite("ghost", 0, 0)
	page.Add("twin", l)
	page.Add("twin", l)
	page.Add("two words", l)
	for _, name := range []string{"ghost", "twin", "two words"} {
		if err := page.Err(); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%v does not mention %s", err, name)
		}
	}
}
