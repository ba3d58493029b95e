package xray

import (
	"image"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/nav"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// yard has a wall between the hero and the east, with a gap at its foot, and one cell that is shut off.
func yard(t *testing.T, world level.World) *systems.World {
	run := simtest.Start(t, world, []string{
		"#########",
		"#...#.#.#",
		"#...#.###",
		"#.......#",
		"#########",
	}, leveltest.At("start", 1, 2))
	run.Hold(0, 1)
	return run.World
}

// beyondTheYard reaches past every edge of the map.
func beyondTheYard() fixed.Box {
	return fixed.Box{Min: fixed.V(-gfx.Width, -gfx.Height), Max: fixed.V(gfx.Width, gfx.Height)}
}

func TestArrowsShowTheWayThatACrowdTakesRoundAWall(t *testing.T) {
	s, w := gfxtest.Open(t), yard(t, level.Horde)
	font, _, err := text.LoadFonts(s.Atlas, s.Sprites)
	if err != nil {
		t.Fatal(err)
	}
	picture := s.Shoot(func() { new(XRay).Draw(s.Canvas, font, w, image.Point{}) })
	// An arrow is widest at its head.
	headsFor := func(cell nav.Point, way image.Point) bool {
		barb := point(systems.CellBox(cell).Centre()).Add(way.Mul(arrowReach - 2)).Add(image.Pt(way.Y, way.X).Mul(2))
		return gfxtest.Near(picture.Pixel(barb.X, barb.Y), routeColour)
	}
	for cell, way := range map[nav.Point]image.Point{{X: 5, Y: 1}: {Y: 1}, {X: 7, Y: 3}: {X: -1}} {
		if !headsFor(cell, way) || headsFor(cell, way.Mul(-1)) {
			t.Errorf("the arrow at %v does not point along %v", cell, way)
		}
	}
}

func TestNoArrowIsDrawnWhereNoCrowdCanGo(t *testing.T) {
	s := gfxtest.Open(t)
	arrows := func(w *systems.World, within fixed.Box) image.Rectangle {
		return s.Shoot(func() { drawFlow(s.Canvas, w, within) }).Drawn()
	}
	w := yard(t, level.Horde)
	for what, cell := range map[string]nav.Point{"a wall": {X: 4, Y: 1}, "a shut cell": {X: 7, Y: 1}, "the outside": {X: 12, Y: 1}} {
		if drawn := arrows(w, systems.CellBox(cell)); !drawn.Empty() {
			t.Errorf("%s has an arrow at %v", what, drawn)
		}
	}
	if drawn := arrows(yard(t, level.Dungeon), beyondTheYard()); !drawn.Empty() {
		t.Errorf("a world with no crowd has arrows at %v", drawn)
	}
}

func TestTheFlowIsDrawnWithoutAllocating(t *testing.T) {
	s, w := gfxtest.Open(t), yard(t, level.Horde)
	if allocations := alloctest.Count(5, func() { drawFlow(s.Canvas, w, beyondTheYard()); s.Flush() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
