package dungeon

import (
	"image"
	"strings"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/nav"
	"threeroads/internal/sim/simtest"
	"threeroads/scenes/view"
)

func TestTheMapTellsAWayThatGoesOnFromADeadEnd(t *testing.T) {
	s := show(t, []string{strings.Repeat(".", 30)}, leveltest.At("start", 0, 0))
	s.play(0, exploreTicks)
	for column := range exploreAcross + 1 {
		if s.leadsOn(s.World, nav.Point{X: column}) != (column == exploreAcross) {
			t.Errorf("column %d is marked wrongly", column)
		}
	}
}

func TestAShutterIsOnTheMapUntilItLifts(t *testing.T) {
	s := show(t, []string{"........", "........"}, leveltest.At("start", 0, 1),
		leveltest.With(leveltest.At("plate", 3, 1), "channel", "a"), leveltest.With(leveltest.Area("door_shutter", 6, 0, 1, 2), "channel", "a"))
	if s.play(0, 2); !s.marked(s.Find("door_shutter")) {
		t.Error("it is missing while down")
	}
	if s.play(command.Right, simtest.Second); s.marked(s.Find("door_shutter")) {
		t.Error("it is still there once up")
	}
}

func TestTheChartAndItsLegendKeepToTheirBox(t *testing.T) {
	s := show(t, simtest.Room(28, 16), leveltest.At("start", 14, 8))
	box := gfx.Box(200, 40, 160, 150)
	chart := func(f *view.Frame) { s.DrawChart(f, box) }
	if drawn := s.drawn(chart); !drawn.In(box.Inset(-1)) || !drawn.Min.In(image.Rectangle{Min: box.Min, Max: box.Min.Add(image.Pt(2, 6))}.Inset(-1)) {
		t.Errorf("they cover %v", drawn)
	}
	if allocations := alloctest.Count(3, func() { chart(s.frame) }); allocations != 0 {
		t.Errorf("drawing them allocates %v times", allocations)
	}
}
