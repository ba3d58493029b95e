package nav_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/alloctest"
	"threeroads/internal/movingai"
	"threeroads/internal/nav"
	"threeroads/internal/rng"
)

// costOf adds up a path, and fails on any step that the rules forbid.
func costOf(t interface{ Fatalf(string, ...any) }, g *nav.Grid, path []nav.Point) int {
	cost := 0
	for i, to := range path[1:] {
		from := path[i]
		step := nav.Octile(from, to)
		if step > nav.Diagonal || !g.Open(to) ||
			step == nav.Diagonal && (!g.Open(nav.Point{X: from.X, Y: to.Y}) || !g.Open(nav.Point{X: to.X, Y: from.Y})) {
			t.Fatalf("illegal step from %v to %v", from, to)
		}
		cost += step
	}
	return cost
}

// scatter draws a grid, from crowded to nearly empty and up to several words wide, and a way to pick its cells.
func scatter(t *rapid.T) (g *nav.Grid, anywhere func() nav.Point) {
	side := rapid.OneOf(rapid.IntRange(1, 16), rapid.IntRange(17, 130))
	width, height, sparseness := side.Draw(t, "width"), side.Draw(t, "height"), rapid.IntRange(2, 60).Draw(t, "sparseness")
	random, g, open := rng.Stream(rapid.Uint64().Draw(t, "seed")), nav.NewGrid(width, height), make([]bool, width*height)
	for i := range open {
		open[i] = random.Below(sparseness) > 0
		g.Set(nav.Point{X: i % width, Y: i / width}, open[i])
	}
	if !reflect.DeepEqual(g, nav.NewGridOf(width, height, open)) {
		t.Fatal("a grid made at once differs from one set cell by cell")
	}
	return g, func() nav.Point { return nav.Point{X: random.Below(width), Y: random.Below(height)} }
}

func TestPathsAreLegalAndAsCheapAsAFullSearchFindsWhileDoorsOpenAndShut(t *testing.T) {
	var finder nav.Finder
	rapid.Check(t, func(t *rapid.T) {
		g, anywhere := scatter(t)
		for range 20 {
			door := anywhere()
			g.Set(door, !g.Open(door))
		}
		from := anywhere() // which may be closed
		field := nav.NewField(g, from)
		for range 20 {
			to := anywhere()
			want, reachable := field.Cost(to)
			path := finder.Path(g, from, to)
			if (path != nil) != (reachable && g.Open(to)) {
				t.Fatalf("path %v, but reachable is %v", path, reachable)
			}
			if path != nil && (path[0] != from || path[len(path)-1] != to || costOf(t, g, path) != want) {
				t.Fatalf("path %v does not cost %d", path, want)
			}
		}
	})
}

func TestAUsedFinderChoosesTheSamePathAsANewOne(t *testing.T) {
	var used nav.Finder
	rapid.Check(t, func(t *rapid.T) {
		g, anywhere := scatter(t)
		used.Path(g, anywhere(), anywhere())
		from, to := anywhere(), anywhere()
		if got, want := used.Path(g, from, to), new(nav.Finder).Path(g, from, to); !slices.Equal(got, want) {
			t.Fatalf("%v, not %v", got, want)
		}
	})
}

func TestAnOpenedDoorIsUsedAtOnceWithoutAllocating(t *testing.T) {
	g, door := nav.NewGrid(3, 1), nav.Point{X: 1}
	from, to := nav.Point{}, nav.Point{X: 2}
	g.Set(from, true)
	g.Set(to, true)
	var finder nav.Finder
	if path := finder.Path(g, from, to); path != nil {
		t.Fatalf("it went through a shut door: %v", path)
	}
	g.Set(door, true)
	if allocations := alloctest.Count(5, func() { finder.Path(g, from, to) }); allocations != 0 || len(finder.Path(g, from, to)) != 3 {
		t.Errorf("%v allocations, path %v", allocations, finder.Path(g, from, to))
	}
}

func TestMovingAIScenariosComeOutAtTheirPublishedLengths(t *testing.T) {
	folder := os.Getenv("THREEROADS_TESTDATA")
	if folder == "" {
		t.Skip("set THREEROADS_TESTDATA to the folder that holds movingai/")
	}
	for _, name := range []string{"arena", "Berlin_0_256", "den520d", "lak303d"} {
		m, err := movingai.Load(filepath.Join(folder, "movingai", name+".map"))
		if err != nil {
			t.Fatal(err)
		}
		g, finder := m.Grid(), new(nav.Finder)
		for _, s := range m.Scenarios {
			if err := s.Check(g, finder.Path(g, s.From, s.To)); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
