package nav_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/nav"
	"threeroads/internal/rng"
)

// costOf adds up a path, and fails on any step that the rules forbid.
func costOf(t interface{ Fatalf(string, ...any) }, g *nav.Grid, path []nav.Point) int {
	cost := 0
	for i, to := range path[1:] {
		from := path[i]
		step := nav.Octile(from, to)
		if step > nav.Diagonal || !g.Open(to) || !g.Open(nav.Point{X: from.X, Y: to.Y}) || !g.Open(nav.Point{X: to.X, Y: from.Y}) {
			t.Fatalf("illegal step from %v to %v", from, to)
		}
		cost += step
	}
	return cost
}

func TestPathsAreLegalAndAsCheapAsAFullSearchFinds(t *testing.T) {
	var finder nav.Finder
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 24).Draw(t, "width"), rapid.IntRange(1, 24).Draw(t, "height")
		random, g := rng.Stream(rapid.Uint64().Draw(t, "seed")), nav.NewGrid(width, height)
		for i := range width * height {
			g.Set(nav.Point{X: i % width, Y: i / width}, random.Below(4) > 0)
		}
		from, to := nav.Point{X: random.Below(width), Y: random.Below(height)}, nav.Point{X: random.Below(width), Y: random.Below(height)}
		g.Set(from, true)
		g.Set(to, true)
		want, reachable := nav.NewField(g, to).Cost(from)
		path := finder.Path(g, from, to)
		if (path != nil) != reachable {
			t.Fatalf("path %v, but reachable is %v", path, reachable)
		}
		if reachable && (path[0] != from || path[len(path)-1] != to || costOf(t, g, path) != want) {
			t.Fatalf("path %v does not cost %d", path, want)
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
	if allocations := testing.AllocsPerRun(5, func() { finder.Path(g, from, to) }); allocations != 0 || len(finder.Path(g, from, to)) != 3 {
		t.Errorf("%v allocations, path %v", allocations, finder.Path(g, from, to))
	}
}

func TestMovingAIScenariosComeOutAtTheirPublishedLengths(t *testing.T) {
	folder := os.Getenv("THREEROADS_TESTDATA")
	if folder == "" {
		t.Skip("set THREEROADS_TESTDATA to the folder that holds movingai/")
	}
	lines := func(name string) []string {
		text, err := os.ReadFile(filepath.Join(folder, "movingai", name))
		if err != nil {
			t.Fatal(err)
		}
		return strings.Split(strings.TrimSpace(string(text)), "\n")
	}
	rows := lines("arena.map")[4:]
	g := nav.NewGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, cell := range row {
			g.Set(nav.Point{X: x, Y: y}, cell == '.')
		}
	}
	var finder nav.Finder
	for _, scenario := range lines("arena.map.scen")[1:] {
		var from, to nav.Point
		var want float64
		if _, err := fmt.Sscan(strings.Join(strings.Fields(scenario)[4:], " "), &from.X, &from.Y, &to.X, &to.Y, &want); err != nil {
			t.Fatal(err)
		}
		if got := float64(costOf(t, g, finder.Path(g, from, to))) / nav.Straight; math.Abs(got-want) > 0.001 {
			t.Errorf("%s: length %f", scenario, got)
		}
	}
}
