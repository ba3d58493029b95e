package backdrop

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/alloctest"
	"threeroads/internal/atlas"
	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/resources"
)

func open(tb testing.TB) (platform.Window, *gfx.Canvas, *gfx.Sprites) {
	tb.Helper()
	window := platformtest.Open(tb)
	canvas, err := gfx.NewCanvas(window)
	if err != nil {
		tb.Fatal(err)
	}
	index, err := atlas.Load(resources.Atlas)
	if err != nil {
		tb.Fatal(err)
	}
	return window, canvas, gfx.NewSprites(canvas, index)
}

func TestTheTownMovesWithTimeAloneAndAllocatesNothing(t *testing.T) {
	window, canvas, sprites := open(t)
	town, err := New(canvas, sprites)
	if err != nil {
		t.Fatal(err)
	}
	shot := func(time float64) []byte {
		town.Draw(time)
		canvas.Flush()
		picture, err := window.ReadCanvas()
		if err != nil {
			t.Fatal(err)
		}
		return picture.Pix
	}
	first := shot(100)
	if bytes.Equal(first, shot(700)) {
		t.Error("nothing moved in ten seconds")
	}
	if !bytes.Equal(first, shot(100)) {
		t.Error("the same moment gave two pictures")
	}
	time := 0.0
	if allocations := alloctest.Count(10, func() { time += 170; town.Draw(time) }); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestABadTravellerIsRefusedByName(t *testing.T) {
	_, _, sprites := open(t)
	for source, want := range map[string]string{
		"[[traveller]]\nparts = [{ sprite = 'zeppelin' }]": `traveller 1: no sprite is named "zeppelin"`,
		"[[traveller]]": "traveller 1: a route starts at tick 0",
		"[[traveller]]\nroute = [[0, 1, 1], [0, 2, 2]]": "traveller 1: a route's ticks must rise",
	} {
		_, err := loadTravellers(fstest.MapFS{travellersFile: {Data: []byte(source)}}, sprites)
		if err == nil || !strings.Contains(err.Error(), travellersFile+": "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATravellerWalksWaitsAndGoesRoundAgain(t *testing.T) {
	there := route{{0, 0, 8}, {100, 40, 8}, {150, 40, 8}, {200, 0, 8}}
	for _, want := range []struct {
		time    float64
		x       int
		heading float64
	}{{0, 0, 40}, {25, 10, 40}, {120, 40, 0}, {175, 20, -40}, {200, 0, 40}, {625, 10, 40}} {
		if place, heading := there.at(want.time, false); place != image.Pt(want.x, 8) || heading != want.heading {
			t.Errorf("at %v, heading %v; want %+v", place, heading, want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	_, canvas, sprites := open(b)
	town, err := New(canvas, sprites)
	if err != nil {
		b.Fatal(err)
	}
	for time := 0.0; b.Loop(); time++ {
		town.Draw(time)
		canvas.Flush()
	}
}
